import { cardLabels as labels } from "./labels";

export interface CardConfig {
  title?: string;
  max_proposals?: number;
  hide_when_empty?: boolean;
  compact?: boolean;
}

interface Kind {
  expected: string;
  accepts: (value: unknown) => boolean;
  selector: object;
}

const FLAG: Kind = {
  expected: labels.flag,
  accepts: (value) => typeof value === "boolean",
  selector: { boolean: {} },
};

const OPTIONS: Record<keyof CardConfig, Kind> = {
  title: {
    expected: labels.text,
    accepts: (value) => typeof value === "string",
    selector: { text: {} },
  },
  max_proposals: {
    expected: labels.count,
    accepts: (value) => Number.isInteger(value) && Number(value) >= 1,
    selector: { number: { min: 1, mode: "box" } },
  },
  hide_when_empty: FLAG,
  compact: FLAG,
};

// Keys that dashboards and well-known add-ons put on any card.
const FOREIGN = [
  "type",
  "grid_options",
  "layout_options",
  "view_layout",
  "visibility",
  "disabled",
  "card_mod",
  "uix",
];

/** Throw a sentence that names the option at fault. */
export function assertConfig(config: object): asserts config is CardConfig {
  for (const [name, value] of Object.entries(config)) {
    if (FOREIGN.includes(name) || value === undefined) continue;
    if (!Object.hasOwn(OPTIONS, name)) {
      throw new Error(labels.unknownOption(name, Object.keys(OPTIONS)));
    }
    const { accepts, expected } = OPTIONS[name as keyof CardConfig];
    if (!accepts(value)) throw new Error(labels.badOption(name, expected));
  }
}

/** The visual editor, which Home Assistant draws with its own form controls. */
export const configForm = {
  schema: Object.entries(OPTIONS).map(([name, { selector }]) => ({ name, selector })),
  computeLabel: ({ name }: { name: keyof CardConfig }) => labels.options[name],
  assertConfig,
};
