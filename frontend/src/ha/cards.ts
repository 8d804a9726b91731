interface PickerEntry {
  type: string;
  name: string;
  description: string;
}

declare global {
  interface Window {
    customCards?: (PickerEntry & { preview: boolean })[];
  }
}

/** List a card in the dashboard's card picker, with a live preview. */
export function listInPicker(entry: PickerEntry): void {
  (window.customCards ??= []).push({ ...entry, preview: true });
}
