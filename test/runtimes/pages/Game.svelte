<!-- The options, the table and each snapshot are all kept in deep proxies. -->
<script>
import { replay, viewFor } from 'gringo';
import { heuristicBot } from 'gringo/bots';
import { createTable } from 'gringo/headless';
import { describeEvent, describeMove } from 'gringo/text';

const options = $state({ players: [{ name: 'North' }, {}], seed: 1, meta: { room: 'kitchen' } });
const table = $state(createTable({ ...options, bots: { 1: heuristicBot({ seed: 1 }) } }));
const me = $state(table.seat(0));
const game = $state({ snapshot: me.getSnapshot(), replayed: null });

me.subscribe((snapshot) => {
  game.snapshot = snapshot;
  if (snapshot.view.winner !== null) game.replayed = replay(structuredClone(table.save())).state;
});
</script>

<ol>
  {#each game.snapshot.events as event}
    <li>{describeEvent(event, game.snapshot.view)}</li>
  {/each}
</ol>
{#each game.snapshot.view.legalMoves as move}
  <button type="button" onclick={() => me.send(move)}>{describeMove(move, game.snapshot.view)}</button>
{/each}
{#if game.replayed}
  <output>{viewFor(game.replayed, 0).phase}</output>
{/if}
