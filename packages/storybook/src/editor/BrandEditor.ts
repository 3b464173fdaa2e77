import { decodeBrand, encodeBrand } from '../brand/address.ts';
import { assetsKey, loadAssets, noAssets, type Assets } from '../brand/assets.ts';
import { filesOf, type BrandConfig } from '../brand/brandConfig.ts';
import { addFiles, keepOnly } from '../brand/fileStore.ts';
import { chosenBrand, CUSTOM, type BrandMenuItem } from '../brand/menu.ts';
import type { Files } from '../brand/savedBrand.ts';
import { readLastVisit, writeLastVisit } from './lastVisit.ts';

export interface Message {
  kind: 'error' | 'note';
  text: string;
}

export interface EditorState {
  brand: BrandConfig;
  assets: Assets;
  past: BrandConfig[];
  future: BrandConfig[];
  message?: Message;
  /** The title of the menu's brand that is on screen. It is set only if the editor has a brand of its own too. */
  menuBrandTitle?: string;
}

/** Safari refuses more than 100 changes of the address in 10 seconds, and a dragged colour would make them. */
const SEND_INTERVAL_MS = 120;
/** Changes of one value within this time are one step to undo. */
const SAME_STEP_MS = 1000;
const MAX_UNDO_STEPS = 100;

function tryToDecode(design: string | undefined): BrandConfig[] {
  try {
    return design ? [decodeBrand(design)] : [];
  } catch {
    return [];
  }
}

/** The editor's state, which outlives its panel. It follows Storybook's globals, and writes its edits to them. */
export class BrandEditor {
  state: EditorState = { brand: {}, assets: noAssets, past: [], future: [] };
  #listeners = new Set<() => void>();
  #items: BrandMenuItem[] = [];
  #setGlobals: (globals: Record<string, string>) => void;
  /** The globals as last followed, to tell a change of brand from a change of mode. */
  #followed = '';
  /** The encoded brands that were sent to Storybook and that it has not reported back yet, oldest first. */
  #sent: string[] = [];
  #isSending = false;
  #lastEdit = { key: '', time: 0 };

  constructor(setGlobals: (globals: Record<string, string>) => void) {
    this.#setGlobals = setGlobals;
  }

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  #update(changes: Partial<EditorState>) {
    const before = assetsKey(this.state.brand);
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
    if (assetsKey(this.state.brand) !== before) void this.loadAssets();
  }

  async loadAssets(): Promise<Assets> {
    const { brand } = this.state;
    const assets = await loadAssets(brand, this.#items);
    if (assetsKey(brand) === assetsKey(this.state.brand)) this.#update({ assets });
    return assets;
  }

  /** Takes the globals whenever Storybook reports them. */
  follow(items: BrandMenuItem[], globals: Record<string, unknown>) {
    this.#items = items;
    const { brand: value, design } = globals;
    const key = JSON.stringify([value, design]);
    const echo = value === CUSTOM ? this.#sent.indexOf(String(design)) : -1;
    const isOutsideChange = key !== this.#followed && echo < 0;
    this.#followed = key;
    this.#sent.splice(0, echo + 1);
    if (!isOutsideChange) return;

    if (typeof design === 'string' && design === readLastVisit()?.design)
      writeLastVisit({ design, isShown: value === CUSTOM });
    const { brand, problem } = chosenBrand(items, globals);
    this.#update({
      brand,
      message: problem ? { kind: 'error', text: problem } : undefined,
      menuBrandTitle:
        value !== CUSTOM && design ? items.find((item) => item.value === value)?.title : undefined,
    });
  }

  showOwnBrand = () => this.#setGlobals({ brand: CUSTOM });

  #show(brand: BrandConfig, steps: Partial<EditorState>) {
    this.#update({ brand, menuBrandTitle: undefined, message: undefined, ...steps });
    writeLastVisit({ design: encodeBrand(brand), isShown: true });
    if (this.#isSending) return;
    this.#isSending = true;
    setTimeout(() => {
      this.#isSending = false;
      const design = encodeBrand(this.state.brand);
      this.#sent.push(design);
      this.#setGlobals({ brand: CUSTOM, design });
    }, SEND_INTERVAL_MS);
  }

  /** Makes a change that can be undone. Those that follow each other with the same `key` are one step. */
  edit = (next: BrandConfig, key = '') => {
    const { brand, past } = this.state;
    const isSameStep =
      key !== '' && key === this.#lastEdit.key && Date.now() - this.#lastEdit.time < SAME_STEP_MS;
    this.#lastEdit = { key, time: Date.now() };
    // An edit to a shared or a listed brand replaces the designer's own, so Undo leads back to that too.
    const replaced = tryToDecode(readLastVisit()?.design).filter(
      (own) => encodeBrand(own) !== encodeBrand(brand),
    );
    this.#show(next, {
      past: isSameStep ? past : [...past, ...replaced, brand].slice(-MAX_UNDO_STEPS),
      future: [],
    });
  };

  undo = () => {
    const { brand, past, future } = this.state;
    const previous = past.at(-1);
    this.#lastEdit.key = '';
    if (previous) this.#show(previous, { past: past.slice(0, -1), future: [brand, ...future] });
  };

  redo = () => {
    const { brand, past } = this.state;
    const [next, ...future] = this.state.future;
    if (next) this.#show(next, { past: [...past, brand], future });
  };

  /** Makes a change that brings files. It gives a sentence if they will not survive a reload. */
  async editWithFiles(
    files: Files,
    change: (brand: BrandConfig) => BrandConfig,
  ): Promise<string | undefined> {
    let isStored = await addFiles(files);
    if (!isStored) {
      await keepOnly(filesOf(this.state.brand));
      isStored = await addFiles(files);
    }
    this.edit(change(this.state.brand));
    await this.loadAssets();
    return isStored
      ? undefined
      : 'This browser’s storage is full or blocked, so files are lost on a reload. Save the brand to keep them.';
  }

  showMessage = (message: Message | undefined) => this.#update({ message });

  /** Runs an action, and shows the sentences that it gives or the error that it throws. */
  attempt = async (action: () => Promise<(string | undefined | false)[] | void>) => {
    try {
      const text = (await action())?.filter(Boolean).join(' ');
      this.showMessage(text ? { kind: 'note', text } : undefined);
    } catch (error) {
      this.showMessage({ kind: 'error', text: (error as Error).message });
    }
  };
}
