<script>
import '@gringo/elements/game';
import '@gringo/elements/replay';

let bots = $state('normal');
let record = $state();
let isReviewing = $state(false);

function bringUp(replay) {
  replay.updateComplete.then(() => {
    replay.focus();
    replay.scrollIntoView();
  });
}
</script>

<header>
  <h1>Gringo in Svelte</h1>
  <label>
    Bots
    <select bind:value={bots}>
      <option>easy</option>
      <option>normal</option>
      <option>hard</option>
    </select>
  </label>
</header>

<gringo-game players="3" {bots} ongringo-start={() => (isReviewing = false)} ongringo-save={({ detail }) => (record = detail.record)}>
  <button slot="result" type="button" onclick={() => (isReviewing = true)}>Review</button>
</gringo-game>

{#if isReviewing}
  <gringo-replay {record} viewer="0" {@attach bringUp}></gringo-replay>
{/if}

<style>
:global(:root) { color-scheme: light dark; background: Canvas; font-family: system-ui, sans-serif; }
:global(body) { max-width: 70rem; margin: 0 auto; }
header { display: flex; align-items: center; justify-content: space-between; padding: 0.25rem 0.75rem; }
h1 { margin: 0; font-size: 1.2rem; }
button, select { min-height: 44px; font: inherit; }
</style>
