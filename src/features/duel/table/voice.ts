import {
  type DuelCatalogue,
  type DuelRival,
  type DuelView,
  findRival,
  HERO_HEALTH,
  type Match,
  type Side,
  type Voice,
} from '../../../engine/duel'

export type Remark = keyof Voice

/** Only the Gauntlet's rivals speak. */
export function speakerOf(catalogue: DuelCatalogue, { gauntletRival }: Match): DuelRival | undefined {
  return gauntletRival === undefined ? undefined : findRival(catalogue, gauntletRival)
}

/** What the rival has to say when that side's hero is down to this health, if anything. */
export function remarkOnHealth({ rule }: DuelRival, isOwn: boolean, hp: number): Remark | null {
  const whole = isOwn ? HERO_HEALTH : (rule.health ?? HERO_HEALTH)
  if (hp <= 0 || hp > whole / 2) return null
  return isOwn ? 'ahead' : 'behind'
}

export function lastRemark({ result }: Pick<DuelView, 'result'>, seat: Side): Remark | null {
  return result && (result.winner === seat ? 'lost' : 'won')
}

export const quoted = ({ name, voice }: DuelRival, remark: Remark): string => `${name}: “${voice[remark]}”`

/** The log is the rival's memory, so that a reload does not make it repeat itself. */
export function hasSaid(rival: DuelRival, { log }: Match, remark: Remark): boolean {
  return log.some(({ text }) => text === quoted(rival, remark))
}
