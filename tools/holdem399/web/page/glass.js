// The display: each of its pixels is a whole square of the screen's.
const [WIDTH, HEIGHT] = [128, 64];
const CASE = 1.14; // the case's width, in display widths
const TALLEST = 1.5; // and its height

export class Glass {
  constructor(element, controller) {
    element.classList.add(controller);
    this.ink = controller === 'st7567' ? [24, 32, 22] : [214, 238, 255];
    this.context = element.querySelector('canvas').getContext('2d');
    fit();
    addEventListener('resize', fit);
  }

  show({ pixels, contrast }) {
    const image = this.context.createImageData(WIDTH, HEIGHT);
    const lit = [...this.ink, 175 + 20 * contrast];
    pixels.match(/../g).forEach((digits, at) => {
      const [column, x, top] = [parseInt(digits, 16), at % WIDTH, 8 * Math.floor(at / WIDTH)];
      for (let bit = 0; bit < 8; bit++) {
        if ((column >> bit) & 1) image.data.set(lit, 4 * ((top + bit) * WIDTH + x));
      }
    });
    this.context.putImageData(image, 0, 0);
  }
}

function fit() {
  const root = document.documentElement;
  const room = Math.min(root.clientWidth / CASE, Math.max(root.clientHeight / TALLEST, 256), 512);
  const scale = Math.max(1, Math.floor((room * devicePixelRatio) / WIDTH));
  root.style.setProperty('--screen', `${(scale * WIDTH) / devicePixelRatio}px`);
}
