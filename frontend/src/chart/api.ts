export interface Line {
  role: "reading" | "model" | "limit";
  label: string;
  /** Oldest first. A null is a gap. */
  points: [at: string, value: number | null][];
}

export interface Chart {
  description: string;
  unit: string;
  lines: Line[];
  band: [at: string, low: number, high: number][];
  band_label: string | null;
  moment: string | null;
  moment_label: string | null;
}
