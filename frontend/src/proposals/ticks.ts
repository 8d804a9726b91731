import { type LitElement, nothing, type TemplateResult } from "lit";

import { fire } from "../ha/hass";
import { problem } from "../shared/action";
import { toFailure } from "../shared/failure";
import type { Proposal } from "./api";

/** A tick on its way. It ends in the card as it then is, or in null if that left the list. */
export interface PendingTick {
  entityId: string;
  outcome: Promise<Proposal | null | "refused">;
}

/** The tick boxes of a card. Fires `brain-ticking`, so that the card's accept waits for each. */
export class Ticks {
  // Ticks are sent one after another, so that they count in the order in which they were made.
  private queue: Promise<unknown> = Promise.resolve();
  private readonly pending = new Map<string, { ticked: boolean }>();
  private refusal?: string;

  constructor(private readonly host: LitElement) {}

  /** What a box shows, given what brAIn last said of it. */
  shown(entityId: string, stored: boolean): boolean {
    return this.pending.get(entityId)?.ticked ?? stored;
  }

  set(entityId: string, ticked: boolean, send: () => Promise<Proposal | null>): void {
    const wish = { ticked };
    this.pending.set(entityId, wish);
    this.refusal = undefined;
    const outcome = this.queue
      .then(send)
      .catch((error: unknown) => {
        this.refusal = toFailure(error).message;
        return "refused" as const;
      })
      .finally(() => {
        if (this.pending.get(entityId) === wish) this.pending.delete(entityId);
        this.host.requestUpdate();
      });
    this.queue = outcome;
    fire(this.host, "brain-ticking", { entityId, outcome } satisfies PendingTick);
  }

  renderFailure(): TemplateResult | typeof nothing {
    return this.refusal ? problem(this.refusal) : nothing;
  }
}

function actedOn({ entity_ids: ids, playbook, design }: Proposal): string[] {
  if (design) return design.lights.filter(({ ticked }) => ticked).map(({ entity_id: id }) => id);
  const targets = playbook?.groups.flatMap((group) => group.targets) ?? [];
  return [...ids, ...targets.filter(({ ticked }) => ticked).map(({ entity_id: id }) => id)];
}

/** The card as its ticks leave it: "refused" unless that is the card which was on the screen. */
export async function afterTicks(shown: Proposal, ticks: PendingTick[]): PendingTick["outcome"] {
  const outcomes = await Promise.all(ticks.map(({ outcome }) => outcome));
  if (outcomes.includes("refused")) return "refused";
  const card = outcomes.length ? (outcomes.at(-1) as Proposal | null) : shown;
  if (!card) return null;
  // A tick has the card worked out again, which may bring in a device that is new to the house.
  const others = (of: Proposal): string =>
    String(
      actedOn(of)
        .filter((id) => !ticks.some(({ entityId }) => entityId === id))
        .sort(),
    );
  return others(card) === others(shown) ? card : "refused";
}
