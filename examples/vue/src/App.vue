<script setup>
import '@gringo/elements/table';
import { analyse, heuristicBot } from '@gringo/bots';
import { themed } from '@gringo/core/text';
import { createTable } from '@gringo/headless';
import { onUnmounted, reactive, ref } from 'vue';

const catalogue = themed({ day: 'Rose', night: 'Wasp', toucan: 'Ribbon' });
const members = reactive([
  { name: 'Gardener', picture: '/ribbon.svg', wins: 0 },
  { name: 'Florist', picture: '/rose.svg', wins: 0 },
  { name: 'Beekeeper', picture: '/wasp.svg', wins: 0 },
]);
const { title } = document;
const connection = ref();
let table;

function deal() {
  table?.close();
  const players = members.map(({ name }) => ({ name }));
  table = createTable({ players, bots: { 1: heuristicBot(), 2: heuristicBot() }, allowResign: true, announce: true });
  connection.value = table.seat(0);
}

function onEvent({ detail: event }) {
  document.title = title;
  if (event.type === 'gameWon') members[event.seat].wins += 1;
}

function onTurn() {
  document.title = `Your turn · ${title}`;
}

deal();
onUnmounted(() => table.close());
</script>

<template>
  <header>
    <h1>Roses and Wasps</h1>
  </header>
  <gringo-table theme="light" :connection="connection" :catalogue="catalogue" :analyse="analyse" @gringo-event="onEvent" @gringo-turn="onTurn">
    <template v-for="(member, seat) in members" :key="seat">
      <img :slot="`portrait-${seat}`" :src="member.picture" alt="" />
      <b :slot="`badge-${seat}`" title="Games won">★{{ member.wins }}</b>
    </template>
    <button slot="result" type="button" @click="deal">Play again</button>
  </gringo-table>
</template>
