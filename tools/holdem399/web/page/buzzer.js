// The piezo, through Web Audio. A browser allows sound only once a key has been touched.
const LOUDEST = 0.06;
const LATE_MS = 100; // a timer may be this late without a gap in a tune

export class Buzzer {
  constructor() {
    document.addEventListener('visibilitychange', () => this.play(null));
  }

  wake() {
    if (!this.audio) {
      this.audio = new AudioContext();
      this.wave = new OscillatorNode(this.audio, { type: 'square' });
      this.volume = new GainNode(this.audio, { gain: 0 });
      this.wave.connect(this.volume).connect(this.audio.destination);
      this.wave.start();
    }
    this.audio.resume();
  }

  // A tone is [hertz, duty of 65535], or null. A narrower pulse is a quieter one. Unless it is
  // played again within `ms`, the sound card's clock ends it: the page's timers may have stopped.
  play(tone, ms) {
    if (!this.audio) return;
    const [gain, now] = [this.volume.gain, this.audio.currentTime];
    const heard = tone && !document.hidden;
    gain.cancelScheduledValues(0);
    gain.value = heard ? LOUDEST * Math.sin((Math.PI * tone[1]) / 65536) : 0;
    if (!heard) return;
    this.wave.frequency.value = tone[0];
    gain.setValueAtTime(0, now + (ms + LATE_MS) / 1000);
  }
}
