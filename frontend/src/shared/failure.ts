import { labels } from "./labels";

export interface Failure {
  code: string;
  message: string;
}

/** Read a rejected command: Core's errors carry a code and a sentence, a lost socket neither. */
export function toFailure(error: unknown): Failure {
  const { code, message } = (error ?? {}) as Partial<Failure>;
  return typeof code === "string" && typeof message === "string"
    ? { code, message }
    : { code: "connection_lost", message: labels.noAnswer };
}
