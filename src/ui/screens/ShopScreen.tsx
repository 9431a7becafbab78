import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js'
import { printedCard, refusalOf, type InstanceId, type SceneOf, type Ware } from '../../engine'
import { Icon, Picture } from '../art/Picture'
import { Card } from '../card/Card'
import { DeckPicker, useWhyClosed } from '../dialogs/DeckPicker'
import { SwapDialog } from '../dialogs/SwapDialog'
import { useCatalogue, useRun } from '../game'
import { ItemRow } from '../hud/ItemRow'
import { RunScreen } from '../hud/RunScreen'
import { Button } from '../kit/Button'
import { flag } from '../kit/dom'
import { Option } from '../kit/Option'
import './ShopScreen.css'

function Price(props: { readonly ware: Omit<Ware, 'id'> }): JSX.Element {
  const { run } = useRun()
  return (
    <span class="price" data-dear={flag(!props.ware.sold && props.ware.price > run().gold)}>
      <Show when={!props.ware.sold} fallback="Sold">
        <Icon id="gold" />
        {props.ware.price}
        <span class="unseen"> gold</span>
      </Show>
    </span>
  )
}

function CardWare(props: { readonly ware: Ware }): JSX.Element {
  const { command } = useRun()
  const catalogue = useCatalogue()
  const card = createMemo(() => printedCard(catalogue, props.ware.id))
  return (
    <li>
      <Card
        card={card()}
        note={props.ware.sold ? 'Sold.' : `Buy for ${props.ware.price} gold.`}
        data-ware="card"
        disabled={props.ware.sold}
        onPick={() => command({ type: 'buy-card', card: props.ware.id })}
      />
      <Price ware={props.ware} />
    </li>
  )
}

function ItemWare(props: { readonly ware: Ware }): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  const [swapping, setSwapping] = createSignal(false)
  function buy(swap?: InstanceId): void {
    const purchase = { type: 'buy-item', item: props.ware.id, swap } as const
    const needsRoom = refusalOf(catalogue, run(), purchase)?.code === 'slots-full'
    setSwapping(needsRoom)
    if (!needsRoom) command(purchase)
  }
  return (
    <>
      <Option data-ware="item" data-item={props.ware.id} disabled={props.ware.sold} onClick={() => buy()}>
        <ItemRow id={props.ware.id} />
        <Price ware={props.ware} />
      </Option>
      <Show when={swapping()}>
        <SwapDialog item={props.ware.id} onSwap={buy} onBack={() => setSwapping(false)} />
      </Show>
    </>
  )
}

function Removal(props: { readonly ware: Omit<Ware, 'id'> }): JSX.Element {
  const { command } = useRun()
  const whyClosed = useWhyClosed()
  const [picking, setPicking] = createSignal(false)
  const problem = (): string | null => whyClosed('remove', (card) => ({ type: 'remove', card }))
  return (
    <>
      <Option data-ware="removal" disabled={problem() !== null} onClick={() => setPicking(true)}>
        <span class="item-row">
          <Picture kind="icons" id="remove" />
          <span>
            <strong>Remove a card</strong>{' '}
            <span>{problem() ?? 'Take one card out of your deck for good.'}</span>
          </span>
        </span>
        <Price ware={props.ware} />
      </Option>
      <Show when={picking() && !props.ware.sold}>
        <DeckPicker
          action="remove"
          onPick={(card) => command({ type: 'remove', card })}
          onBack={() => setPicking(false)}
        />
      </Show>
    </>
  )
}

export function ShopScreen(props: { readonly scene: SceneOf<'shop'> }): JSX.Element {
  const { command } = useRun()
  return (
    <RunScreen name="shop" backdrop="shop">
      <div class="stage">
        <div class="shop">
          <div class="shop-keeper">
            <Picture kind="figures" id="merchant" />
            <div>
              <h1>The Reliquary</h1>
              <p class="lore">“Everything was somebody’s, once.”</p>
            </div>
          </div>
          <ul class="shop-cards card-grid">
            <Index each={props.scene.cards}>{(ware) => <CardWare ware={ware()} />}</Index>
          </ul>
          <div class="shop-goods">
            <Index each={props.scene.items}>{(ware) => <ItemWare ware={ware()} />}</Index>
            <Removal ware={props.scene.removal} />
          </div>
          <div class="shop-exit">
            <Button tone="primary" onClick={() => command({ type: 'proceed' })}>
              Leave
            </Button>
          </div>
        </div>
      </div>
    </RunScreen>
  )
}
