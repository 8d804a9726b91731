import { optionLabels as labels } from "./labels";

/** What every card can be told. */
export interface CardConfig {
  title?: string;
  hide_when_empty?: boolean;
}

export interface Option {
  label: string;
  expected: string;
  accepts: (value: unknown) => boolean;
  selector: object;
}

export interface ConfigForm {
  schema: object[];
  computeLabel: (field: { name: string }) => string | undefined;
  /** Throws a sentence that names the option at fault. */
  assertConfig: (config: object) => void;
}

export function flagOption(label: string): Option {
  return {
    label,
    expected: labels.flag,
    accepts: (value) => typeof value === "boolean",
    selector: { boolean: {} },
  };
}

export function countOption(label: string): Option {
  return {
    label,
    expected: labels.count,
    accepts: (value) => Number.isInteger(value) && Number(value) >= 1,
    selector: { number: { min: 1, mode: "box" } },
  };
}

/** One of some values, each with its label. */
export function choiceOption(label: string, choices: Record<string, string>): Option {
  const options = Object.entries(choices).map(([value, label]) => ({ value, label }));
  return {
    label,
    expected: labels.oneOf(Object.keys(choices)),
    accepts: (value) => typeof value === "string" && Object.hasOwn(choices, value),
    selector: { select: { mode: "dropdown", options } },
  };
}

const TITLE: Option = {
  label: labels.title,
  expected: labels.text,
  accepts: (value) => typeof value === "string",
  selector: { text: {} },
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

/** A card's visual editor, which Home Assistant draws with its own form controls. */
export function configForm<Config extends CardConfig>(
  own: Record<Exclude<keyof Config, keyof CardConfig>, Option>,
): ConfigForm {
  const options = new Map<string, Option>(
    Object.entries({ title: TITLE, ...own, hide_when_empty: flagOption(labels.hideWhenEmpty) }),
  );
  return {
    schema: [...options].map(([name, { selector }]) => ({ name, selector })),
    computeLabel: ({ name }) => options.get(name)?.label,
    assertConfig: (config) => {
      for (const [name, value] of Object.entries(config)) {
        if (FOREIGN.includes(name) || value === undefined) continue;
        const option = options.get(name);
        if (!option) throw new Error(labels.unknown(name, [...options.keys()]));
        if (!option.accepts(value)) throw new Error(labels.bad(name, option.expected));
      }
    },
  };
}
