// One game that touches every part of the engine: the three bots, a clock, the wire, the sentences and a record.
const { parseRecord, replay, viewFor } = require('gringo');
const { analyse, heuristicBot, randomBot, searchBot } = require('gringo/bots');
const { connectRemote, createTable, paced, serveConnection } = require('gringo/headless');
const { describeEvent, describePrompt, describeTable } = require('gringo/text');

function channelPair() {
  const listeners = [];
  return [0, 1].map((side) => ({
    send: (message) => setTimeout(() => listeners[1 - side](message), 0),
    listen(onMessage) {
      listeners[side] = onMessage;
      return () => {};
    },
  }));
}

module.exports = async function playWithTheWholeEngine() {
  const errors = [];
  const table = createTable({
    players: [{ name: 'Kea 🦜'.slice(0, 5) }, {}, {}, {}],
    seed: 1,
    bots: {
      1: randomBot({ seed: 1 }),
      2: heuristicBot({ seed: 2 }),
      3: searchBot({ seed: 3, iterations: 20 }),
    },
    turnTimeout: 600_000,
    onError: (error) => errors.push(String(error?.stack ?? error)),
  });
  const [host, player] = channelPair();
  serveConnection(table.seat(0), host);
  const remote = await connectRemote(player, { timeout: 600_000 });
  const advice = await analyse(remote.getSnapshot(), { seed: 1, iterations: 20 });

  const me = paced(remote, { pace: 0 });
  const { view, events } = await new Promise((resolve) => {
    me.subscribe((snapshot) => {
      for (const locale of ['en', 'ru']) describePrompt(snapshot.view, locale);
      if (snapshot.view.winner !== null) resolve(snapshot);
      else if (snapshot.view.legalMoves[0])
        me.send(snapshot.view.legalMoves[0], { at: snapshot.view.moveCount });
    });
    me.send(advice.moves[0].move);
  });
  remote.close();
  table.close();

  const tells = (locale) =>
    describeTable(view, locale) !== '' && events.every((event) => describeEvent(event, view, locale));
  const { record } = parseRecord(JSON.stringify(table.save()));
  return {
    errors,
    english: tells('en'),
    russian: tells('ru'),
    replayed: viewFor(replay(record).state, 0).phase,
  };
};
