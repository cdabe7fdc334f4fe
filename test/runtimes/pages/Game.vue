<!-- The options, the table and each snapshot are all kept in deep proxies. -->
<script setup>
import { replay, viewFor } from 'gringo';
import { heuristicBot } from 'gringo/bots';
import { createTable } from 'gringo/headless';
import { describeEvent, describeMove } from 'gringo/text';
import { reactive } from 'vue';

const options = reactive({ players: [{ name: 'North' }, {}], seed: 1, meta: { room: 'kitchen' } });
const table = reactive(createTable({ ...options, bots: { 1: heuristicBot({ seed: 1 }) } }));
const me = reactive(table.seat(0));
const game = reactive({ snapshot: me.getSnapshot(), replayed: null });

me.subscribe((snapshot) => {
  game.snapshot = snapshot;
  if (snapshot.view.winner !== null) game.replayed = replay(structuredClone(table.save())).state;
});
</script>

<template>
  <ol>
    <li v-for="(event, index) in game.snapshot.events" :key="index">{{ describeEvent(event, game.snapshot.view) }}</li>
  </ol>
  <button v-for="move in game.snapshot.view.legalMoves" :key="JSON.stringify(move)" type="button" @click="me.send(move)">
    {{ describeMove(move, game.snapshot.view) }}
  </button>
  <output v-if="game.replayed">{{ viewFor(game.replayed, 0).phase }}</output>
</template>
