// The piezo, through Web Audio. A browser allows sound only once a key has been touched.
const LOUDEST = 0.06;

export class Buzzer {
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

  // A tone is [hertz, duty of 65535], or null. A narrower pulse is a quieter one.
  play(tone) {
    if (!this.audio) return;
    if (tone) this.wave.frequency.value = tone[0];
    this.volume.gain.value = tone ? LOUDEST * Math.sin((Math.PI * tone[1]) / 65536) : 0;
  }
}
