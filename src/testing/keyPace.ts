const HAND_GAP_MS = 150;
const SCANNER_GAP_MS = 10;

let gap = HAND_GAP_MS;
let lastKeyAt = 0;

/** The app tells a scanner from a hand by the times of the keys, so the machine's speed must not set them. */
export function stampKeysByHand(): void {
  Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      if (this.type === 'keydown') lastKeyAt += gap;
      return Object.defineProperty(this, 'timeStamp', { value: lastKeyAt }).timeStamp;
    },
  });
}

/** Types at a scanner's pace. */
export async function burst(user, keys: string): Promise<void> {
  gap = SCANNER_GAP_MS;
  await user.keyboard(keys).finally(() => (gap = HAND_GAP_MS));
}
