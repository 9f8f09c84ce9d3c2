// The games: kept in IndexedDB, and copied into a folder in memory for Python.
// A file's key is its name and a random token, so a list of the keys tells which files another tab has changed.

const FILES = "files";

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  /** By name: the token that a file had when it was last copied either way, and its stamp in the folder then. */
  #known = new Map();
  #database = null;
  #name;
  #fs;
  #folder;

  constructor(name, fs, folder) {
    [this.#name, this.#fs, this.#folder] = [name, fs, folder];
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const database = await resultOf(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** What `work` returns, once all that it wrote is on the disk. */
  async #transact(mode, work) {
    let transaction;
    const begin = () => this.#database.transaction(FILES, mode, { durability: "strict" });
    try {
      transaction = begin();
    } catch {
      this.#database = await this.#open(); // It was never open, or the browser closed it in the background.
      transaction = begin();
    }
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The browser gave no reason"));
    });
    try {
      const files = transaction.objectStore(FILES);
      const done = resultOf(files.getAllKeys()).then((keys) => work(files, new Map(keys)));
      return (await Promise.all([done, ended]))[0];
    } catch (error) {
      try {
        transaction.abort();
      } catch {} // It has ended already.
      this.#database.close();
      throw error;
    }
  }

  #path = (name) => `${this.#folder}/${name}`;

  #stamp(name) {
    const { ino, mtime, size } = this.#fs.stat(this.#path(name));
    return `${ino} ${mtime.getTime()} ${size}`;
  }

  /** Makes the folder the same as the database. Returns the names of the files that changed. */
  async pull() {
    const changes = await this.#transact("readonly", (files, tokens) => {
      const names = [...new Set([...tokens.keys(), ...this.#known.keys()])];
      const read = async (name, token) => ({ name, token, file: token && (await resultOf(files.get([name, token]))) });
      const stale = names.filter((name) => tokens.get(name) !== this.#known.get(name)?.token);
      return Promise.all(stale.map((name) => read(name, tokens.get(name))));
    });
    for (const { name, token, file } of changes) {
      if (this.#fs.analyzePath(this.#path(name)).exists) this.#fs.unlink(this.#path(name));
      this.#known.delete(name);
      if (!file) continue;
      this.#fs.writeFile(this.#path(name), file.data);
      this.#fs.utime(this.#path(name), file.changed, file.changed);
      this.#known.set(name, { token, stamp: this.#stamp(name) });
    }
    return changes.map((change) => change.name);
  }

  /**
   * Stores what Python has changed, all or nothing. Returns "unchanged", "stored", or "late" if another tab changed
   * one of those files first. Whatever is not stored is undone by the next pull.
   */
  async push() {
    const present = this.#fs.readdir(this.#folder).filter((name) => name !== "." && name !== "..");
    const stamps = new Map(present.map((name) => [name, this.#stamp(name)]));
    const changes = [...new Set([...present, ...this.#known.keys()])]
      .filter((name) => stamps.get(name) !== this.#known.get(name)?.stamp)
      .map((name) => ({ name, old: this.#known.get(name)?.token, token: crypto.randomUUID(), stamp: stamps.get(name) }));
    if (!changes.length) return "unchanged";
    for (const { name } of changes) this.#known.set(name, { token: "not stored" });
    const isStored = await this.#transact("readwrite", (files, tokens) => {
      if (changes.some(({ name, old }) => tokens.get(name) !== old)) return false;
      for (const { name, old, token, stamp } of changes) {
        if (old) files.delete([name, old]);
        if (!stamp) continue;
        const path = this.#path(name);
        files.put({ data: this.#fs.readFile(path), changed: this.#fs.stat(path).mtime.getTime() }, [name, token]);
      }
      return true;
    });
    if (!isStored) return "late";
    for (const { name, token, stamp } of changes) stamp ? this.#known.set(name, { token, stamp }) : this.#known.delete(name);
    return "stored";
  }
}
