const PITCH_HZ = 220;
const SECONDS = 0.3;

let audio: AudioContext | undefined;

/** For a scan that added nothing, or a sale that was not made: a cashier looks at the goods, not the screen. */
export function buzz(): void {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: PITCH_HZ });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
