// The units that a restore has replaced. Each stays until its owner deletes it.
const PREFIX = 'holdem399 replaced '; // and then the time; flash.js takes no such name for a file

export class Replaced {
  // `storage` is localStorage, or a plain object where that is blocked.
  constructor(storage) {
    this.storage = storage;
  }

  // The latest first, each with its `name`, the `time`, its `files`, and what it `holds` in words.
  all() {
    const names = Object.keys(this.storage).filter((name) => name.startsWith(PREFIX));
    return names.sort().reverse().flatMap((name) => {
      try {
        const { holds, files } = JSON.parse(this.storage[name]);
        return [{ name, time: new Date(name.slice(PREFIX.length)), holds, files }];
      } catch {
        return []; // a spoiled entry must not hide the others
      }
    });
  }

  // Keeps those files while `replace` runs, and for good if it succeeds. It throws if there is no
  // room for both, and then nothing has changed.
  keepThrough(files, holds, replace) {
    if (this.all().some((unit) => isSame(unit.files, files))) return replace();
    let time = Date.now();
    const name = () => PREFIX + new Date(time).toISOString();
    while (name() in this.storage) time += 1;
    this.storage[name()] = JSON.stringify({ holds, files });
    try {
      replace();
    } catch (error) {
      this.remove(name());
      throw error;
    }
  }

  remove(name) {
    delete this.storage[name];
  }
}

function isSame(some, others) {
  return Object.keys({ ...some, ...others }).every((path) => some[path] === others[path]);
}
