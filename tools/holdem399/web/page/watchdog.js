// Says so when the other scripts do not arrive. site.py puts this one inside the page itself.
{
  const SLOW_MS = 30_000;

  const say = (words) => {
    const status = document.querySelector('#status.starting');
    if (!status) return;
    status.querySelector('p').textContent = words;
    const button = status.querySelector('button');
    Object.assign(button, { hidden: false, textContent: 'Try again' });
    button.onclick = () => location.reload();
  };
  const slow = setTimeout(() => say('Still starting. The connection may be slow.'), SLOW_MS);

  // A script that is missing fails at its element, and one that is cut short at the window.
  const onError = ({ target }) => {
    if (target !== window && target.type !== 'module') return;
    clearTimeout(slow);
    say('Part of the game did not arrive. Check the connection.');
  };
  addEventListener('error', onError, { capture: true });
}
