// Opens and closes the help and the menu, and follows the help's links.
import { find, inMenu } from './messages.js';

export function fitSheets() {
  for (const button of document.querySelectorAll('[data-opens]')) {
    const dialog = find(`#${button.dataset.opens}`);
    button.addEventListener('click', () => dialog.showModal());
    dialog.addEventListener('click', (event) => event.target === dialog && dialog.close());
  }
  find('#menu').addEventListener('close', () => inMenu(''));
  find('#help').addEventListener('click', (event) => {
    const link = event.target.closest('a');
    if (!link) return;
    event.preventDefault();
    const topic = document.getElementById(link.hash.slice(1));
    topic.open = true;
    topic.querySelector('summary').focus();
    topic.scrollIntoView();
  });
}
