import { ownName } from "../server/session";
import { update } from "../server/shared";

const KEY = ownName("muted");
const VOLUME = 0.06;

/** Each sound's notes in hertz, and how many seconds one lasts. */
const SOUNDS = {
  move: { notes: [330], seconds: 0.07 },
  news: { notes: [523, 784], seconds: 0.14 },
  end: { notes: [523, 440, 349], seconds: 0.18 },
};

export const isMuted = () => localStorage.getItem(KEY) !== null;

export function setMuted(muted: boolean): void {
  if (muted) localStorage.setItem(KEY, "yes");
  else localStorage.removeItem(KEY);
  update();
}

// A browser plays nothing for a page that has not been touched yet.
let audio: AudioContext | undefined;
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => (audio ??= new AudioContext()), { once: true });
}

export function sound(name: keyof typeof SOUNDS): void {
  if (!audio || isMuted()) return;
  const { notes, seconds } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio, { gain: VOLUME });
    fading.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + seconds);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
