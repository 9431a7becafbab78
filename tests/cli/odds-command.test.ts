import { join } from 'node:path'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { catalogue } from '../../src/content'
import { temporaryTree } from '../tooling/temporary-tree'
import { halofall } from './bundled-command'

function policyFile(policy: object): string {
  return join(temporaryTree({ 'policy.json': JSON.stringify(policy) }), 'policy.json')
}

test('the table has the six figures of the default policy', () => {
  const { stdout } = halofall('odds')
  const exact = [...stdout.matchAll(/([\d.]+)% +[\d.]+%/g)].map(([, figure]) => figure)
  expect(exact).toEqual(['97.30', '57.81', '14.26', '78.40', '78.40', '48.80'])
  expect(stdout).toContain(`halofall ${version}, the default policy, seed "halofall", 10000 offers`)
})

test('the JSON says how it was made, and a huge pool is no trouble', () => {
  expect(
    JSON.parse(halofall('odds', '--json', '--seed', 's', '--pool', '1000000000,3,3').stdout),
  ).toMatchObject({
    version,
    seed: 's',
    policy: catalogue.rewardPolicy,
    pool: { COMMON: 1e9, UNCOMMON: 3, RARE: 3 },
    profiles: { elite: { RARE: { exact: expect.closeTo(0.488, 9), observed: expect.closeTo(0.488, 1) } } },
  })
})

test('a policy file replaces the default, and each row of the CSV stands alone', () => {
  const path = policyFile({
    normal: { COMMON: 0, UNCOMMON: 0, RARE: 1e308 },
    elite: { COMMON: 1, UNCOMMON: 0, RARE: 0 },
  })
  const { stdout } = halofall(
    'odds',
    '--csv',
    '--policy',
    path,
    '--pool',
    '1,2,3',
    '--offers',
    '7',
    '--seed',
    '=1,"2"',
  )
  const lines = stdout.trimEnd().split('\n')
  expect(lines).toHaveLength(7)
  expect(lines[0]).toBe('profile,rarity,weight,cards,exact,observed,offers,seed,policy,version')
  expect(lines[3]).toBe(`"normal","RARE",1e+308,3,1,1,7,"'=1,""2""","${path}","${version}"`)
})

test('a bad policy exits with 1, and says where and why', () => {
  const path = policyFile({ ...catalogue.rewardPolicy, elite: { COMMON: 1, UNCOMMON: 1, RARE: -1 } })
  const result = halofall('odds', '--policy', path)
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(path) })
  expect(result.stderr).toContain('elite.RARE')
  expect(halofall('odds', '--policy', `${path}.missing`)).toMatchObject({ status: 1, stdout: '' })
})

test.each([
  [['--pool', '1,2'], '9,11,4'],
  [['--pool', '1,,2'], 'whole number'],
  [['--pool', '1,-2,3'], 'from 0 to'],
  [['--offers', '0'], 'from 1 to 1000000'],
  [['--csv', '--json'], '--csv'],
])('odds %j is wrong usage, and the message has %s', (args, named) => {
  expect(halofall('odds', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(named),
  })
})
