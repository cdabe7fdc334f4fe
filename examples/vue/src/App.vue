<script setup>
import '@gringo/elements/table';
import { analyse, heuristicBot } from '@gringo/bots';
import { themed } from '@gringo/core/text';
import { createTable } from '@gringo/headless';
import { onUnmounted, ref } from 'vue';

const catalogue = themed({ day: 'Rose', night: 'Wasp', toucan: 'Ribbon' });
const wins = ref(0);
const connection = ref();
let table;

function deal() {
  table?.close();
  table = createTable({ players: 3, bots: { 1: heuristicBot(), 2: heuristicBot() }, allowResign: true, announce: true });
  connection.value = table.seat(0);
}

function countWin({ detail: event }) {
  if (event.type === 'gameWon' && event.seat === 0) wins.value += 1;
}

deal();
onUnmounted(() => table.close());
</script>

<template>
  <header>
    <h1>Roses and Wasps</h1>
    <p>Games won: {{ wins }}</p>
  </header>
  <gringo-table theme="light" :connection="connection" :catalogue="catalogue" :analyse="analyse" @gringo-event="countWin">
    <button slot="result" type="button" @click="deal">Play again</button>
  </gringo-table>
</template>
