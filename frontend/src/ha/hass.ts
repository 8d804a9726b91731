// The parts of Home Assistant's `hass` object that brAIn relies on.

/** The page with brAIn's options. */
export const SETTINGS = "/config/integrations/integration/brain";

export interface Command {
  type: string;
  [field: string]: unknown;
}

export type Unsubscribe = () => Promise<void>;

export interface Connection {
  sendMessagePromise<T>(command: Command): Promise<T>;
  subscribeMessage<T>(
    receive: (event: T) => void,
    command: Command,
    options: { resubscribe: boolean },
  ): Promise<Unsubscribe>;
  addEventListener(event: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(event: "ready" | "disconnected", listener: () => void): void;
}

export interface Hass {
  connection: Connection;
  config: { time_zone: string };
  locale: { language: string; time_format: "language" | "system" | "12" | "24" };
  /** As they were when the element was last drawn. */
  states: Record<string, { state: string; attributes: { friendly_name?: string; id?: string } }>;
  user?: { is_admin: boolean };
  panels: Record<string, { config?: { _panel_custom?: { module_url?: string } } | null }>;
  dockedSidebar: "docked" | "always_hidden" | "auto";
  kioskMode?: boolean;
}

const WATCHED = [
  "connection",
  "config",
  "locale",
  "user",
  "panels",
  "dockedSidebar",
  "kioskMode",
] as const;

/** `hass` is replaced on every state change in the house, which is no reason to draw again. */
export function hassChanged(now?: Hass, before?: Hass): boolean {
  return WATCHED.some((part) => now?.[part] !== before?.[part]);
}

/** Send an event up through every shadow root, as Home Assistant's own elements do. */
export function fire(source: HTMLElement, name: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
