const PITCH_HZ = 220;
const SECONDS = 0.3;

let audio: AudioContext | undefined;

/** A scanner beeps for any code that it reads, so one that added nothing needs a sound of its own. */
export function buzz(): void {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: PITCH_HZ });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
