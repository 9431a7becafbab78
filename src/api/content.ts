// `halofall/content`.
export { catalogue, content } from '../content'
export { duelCatalogue } from '../content/duel'
