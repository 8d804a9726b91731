import type { Hass } from "../ha/hass";
import type { OneOff } from "../one-offs/api";
import type { Playbook } from "../playbooks/api";
import type { Replay } from "../replay/api";
import type { Design } from "../scenes/api";
import type { EditResult } from "../shared/edits";
import type { PassStatus } from "../shared/pass";
import { subscription } from "../shared/server-data";

export const TOPIC = "proposals";

export type Verdict = "agreed" | "nothing" | "opposite";

export type Shape = "clock" | "sunset" | "sunrise" | "after" | "interval" | "still" | "room";

export interface EntityTally extends Record<Verdict, number> {
  entity_id: string;
  name: string;
}

/** The counts are null when the trial cannot be graded. */
export interface Trial extends Record<Verdict, number | null> {
  started: string;
  ends: string;
  finished: boolean;
  pending: number;
  /** For a card of several things, whose counts are the sums of these. */
  entities: EntityTally[];
  reason: string | null;
  summary: string;
}

interface Mark {
  at: string;
  /** Since the day turned at 04:00, on the house's clock. */
  minute: number;
  /** In minutes from the nearest firing. */
  offset: number;
}

export interface Press extends Mark {
  saved: boolean;
  opposite: boolean;
}

/** A firing that would have changed something. It has no verdict while a press may yet follow. */
export interface Firing extends Mark {
  verdict: Verdict | null;
}

export interface StripDay {
  date: string;
  kind: "counted" | "unseen" | "off_day" | "upcoming";
  presses: Press[];
  firings: Firing[];
}

export interface Strip {
  /** Whether it keeps to a time. Then the days hold only the presses within `reach` minutes. */
  timed: boolean;
  anchor: string;
  /** What sets the moment, such as "at sunset". With none, it is the time in `anchor`. */
  label: string | null;
  reach: number;
  /** The minutes before and after the moment within which a press is saved. */
  band: [before: number, after: number];
  saved: number;
  unwanted: number;
  presses: number;
  days: StripDay[];
}

/** What a card and a question both say of a routine. Other proposals have nulls for most of it. */
export interface Routine {
  title: string;
  /** A room's long title, as a heading and a sentence for each step. */
  outline: { heading: string; steps: string[] } | null;
  evidence: string;
  shape: Shape | null;
  entity_ids: string[];
  /** The share of its changes that should be wanted. */
  expected_agreement: number | null;
  strip: Strip | null;
}

export interface Question {
  id: string;
  /** The bare question, which `question` goes on to explain. */
  ask: string;
  question: string;
  /** What a yes would bring. It is null until the first pass after a start. */
  routine: Routine | null;
}

/** How often an automation fires, without the change and with it. Null is a count that is not known. */
export interface Comparison {
  before: number | null;
  after: number | null;
  summary: string;
}

export interface Proposal extends Routine {
  id: string;
  /** Changes when what an accept would write does. */
  revision: string;
  producer: string;
  status: "proposed" | "trialling";
  created: string;
  /** An automation, or a list of scenes. */
  config: { id?: string } | unknown[];
  yaml: string;
  icon: string;
  replay: Replay | null;
  trial: Trial | null;
  /** These three are set when the proposal changes one of the user's own automations. */
  edits: { entity_id: string; name: string; removes: boolean } | null;
  comparison: Comparison | null;
  diff: string | null;
  trial_refusal: string | null;
  playbook: Playbook | null;
  design: Design | null;
  one_off: { sentence: string; understood: string } | null;
}

export interface NearMiss {
  entity_id: string;
  title: string;
  reason: string;
}

export interface Status extends PassStatus {
  progress: number | null;
  explanation: string[];
  near_misses: NearMiss[];
  /** The titles of what would be offered, were the list not full. */
  queued: string[];
  /** The cards that brAIn took off the list in the last week, newest first. */
  withdrawn: { title: string; reason: string }[];
}

export interface ProposalsData {
  proposals: Proposal[];
  one_offs: OneOff[];
  questions: Question[];
  status: Status;
}

export const subscribeProposals = subscription<ProposalsData>("brain/proposals/subscribe");

export function startTrial(hass: Hass, id: string): Promise<Proposal> {
  return hass.connection.sendMessagePromise({ type: "brain/proposals/trial", proposal_id: id });
}

export function stopTrial(hass: Hass, id: string): Promise<Proposal> {
  return hass.connection.sendMessagePromise({
    type: "brain/proposals/stop_trial",
    proposal_id: id,
  });
}

/** Refused unless the card is still at this revision. */
export function accept(hass: Hass, { id, revision }: Proposal): Promise<EditResult> {
  return hass.connection.sendMessagePromise({
    type: "brain/proposals/accept",
    proposal_id: id,
    revision,
  });
}

export function decline(hass: Hass, id: string, note: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({
    type: "brain/proposals/decline",
    proposal_id: id,
    ...(note ? { note } : {}),
  });
}
