// `halofall/engine/duel`.
export {
  apply,
  cardOf,
  explainRefusal,
  imagineDuel,
  legalCommands,
  refusalOf,
  startDuel,
  viewOf,
} from '../engine/duel'
export type {
  Duel,
  DuelCardDefinition,
  DuelCatalogue,
  DuelCommand,
  DuelEvent,
  DuelOutcome,
  DuelRefusal,
  DuelSetup,
  DuelView,
  Side,
} from '../engine/duel'
