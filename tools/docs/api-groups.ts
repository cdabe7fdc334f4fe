import { type Application, type ProjectReflection, ReflectionCategory } from 'typedoc';
import { importedAs } from './api-index.js';

/** By entry point, as a user imports it: its names, grouped by job, the main ones first. */
const JOBS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  gringo: {
    'Playing a game':
      'createGame applyMove legalMoves resign parseMove GameState Move GameAction Face GameEvent Victory',
    'What a player sees': 'viewFor eventsFor View PlayerView ExpeditionView Card Phase Step Viewer Seat',
    'Setting up':
      'GameOptions PlayerOptions HouseRules Rules StartingSeat FilledOptions CONTINENTS Continent',
    Saving: 'makeRecord parseRecord replay rematchOf GameRecord Resignation Json',
    'The statechart':
      'gringoMachine stateOf recordOf snapshotOf GringoMachine GameActor GameInput GameOutput GameContext GameStateValue StateTag',
    'The inspector': 'inspectAs inspectGame Audience Inspector InspectedGame',
    'Writing a bot': 'Bot BotTurn imagineState Guess',
    Errors: 'Result GringoError ErrorCode',
  },
  'gringo/text': {
    'Telling a game':
      'describeEvent describeMove describePrompt describeTable describeRules describeAdvice describeError playerName pieceName Locale Wording Chances',
    'Your own words': 'themed en ru Catalogue WholeCatalogue Theme Noun Piece',
    'Parts of a catalogue': 'Sentences Sentence Named Prompt TableLine RuleLine Reason ChosenCard ToldEvent',
  },
  'gringo/headless': {
    'Hosting a table':
      'createTable TableOptions TableSettings ActorTableOptions Table MoveReport ResignReport Clock',
    'Playing at one': 'Connection Snapshot inspectConnection SeatMove Listener Status',
    'Drawing your own screen': 'paced sharedDevice PacedOptions SharedDevice',
    'Across a socket': 'serveConnection connectRemote Channel RemoteConnection',
  },
  'gringo/bots': {
    Bots: 'searchBot heuristicBot randomBot BOT_LEVELS botLevelsOf BotLevel BotOptions SearchOptions',
    'The coach': 'analyse reviewGame AnalyseOptions Analysis MoveChance Review ReviewedChoice ReviewOptions',
    'Comparing bots': 'arena ArenaOptions Standing',
  },
  'gringo/server': {
    'Hosting games': 'createHost Host HostOptions CreateOptions GameSettings',
    'Keeping them': 'sqlStore memoryStore SqlStoreOptions Store StoreRow',
  },
  'gringo/client': {
    'Playing online': 'connect ConnectOptions HostConnection',
  },
  'gringo/react': {
    'Providing a game': 'GringoProvider useTable useRemote GringoProviderProps Remote',
    Playing: 'useView useMoves useResign Moves',
    Following: 'useEvents useGameEvent useDeadline useStatus useConnection',
  },
  'gringo/elements': {
    'The elements': 'GringoGameElement GringoTableElement GringoReplayElement GringoChartElement',
    'What they take and give': 'GameElementOptions Occupant Lesson Notes Analyse Chances ReplayStep',
    'Their words':
      'defineLanguage englishLabels Language AllLabels Labels GameLabels ReplayLabels ChartLabels ChartNouns TutorialLabels TutorialNouns',
    'For your own screens': 'guardPresses',
    'In JSX': 'GringoTags TagProps',
  },
  'gringo/elements/react': {
    Components: 'GringoGame GringoTable GringoReplay GringoChart ElementComponent',
    'Their listeners': 'GameListeners TableListeners ReplayListeners',
  },
};

/** Names each module as it is imported, and groups its names. A name that has no job above fails the build. */
export function groupByJob({ logger }: Application, project: ProjectReflection): void {
  for (const module of project.children ?? []) {
    module.name = importedAs(module.name);
    const ungrouped = new Map(module.children?.map((child) => [child.name, child]));
    module.groups = undefined;
    module.categories = Object.entries(JOBS[module.name] ?? {}).map(([job, names]) => {
      const category = new ReflectionCategory(job);
      for (const name of names.split(' ')) {
        const child = ungrouped.get(name);
        if (child) category.children.push(child);
        else logger.warn(`${module.name} does not export ${name}. Remove it from tools/docs/api-groups.ts.`);
        ungrouped.delete(name);
      }
      return category;
    });
    for (const name of ungrouped.keys())
      logger.warn(`Give ${name} of ${module.name} a job in tools/docs/api-groups.ts.`);
  }
  for (const group of project.groups ?? [])
    group.title = group.title === 'Modules' ? 'API reference' : 'Manual';
}
