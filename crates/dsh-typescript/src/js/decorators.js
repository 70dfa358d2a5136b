/**
 * What a module with decorators calls, as `babelHelpers`: see `decorators.rs`.
 * @param {boolean} isExperimental
 */
// oxlint-disable-next-line no-unused-vars -- the module that this is appended to calls it
function dsh$decorators(isExperimental) {
  /** @typedef {{ kind: string, site: number }} Member */
  /** @typedef {(this: any) => void} Initializer */

  /** @type {any} It has more once reflect-metadata is imported. */
  const reflect = Reflect;
  /** @type {WeakMap<object, Map<number, Initializer[]>>} By prototype, and by place in the class. */
  const initializers = new WeakMap();
  /** @type {Set<number>} Places that an instance passed before they were decorated. */
  const passed = new Set();

  /** @type {(decorators: any[], target: any, key?: PropertyKey, lookUp?: null) => unknown} */
  function decorate(decorators, target, key, lookUp) {
    const member = isExperimental || key === undefined ? undefined : decorators.shift();
    const inOrder = decorators.toReversed();
    if (key === undefined) return decorateClass(inOrder, target);
    let descriptor = lookUp === null ? Object.getOwnPropertyDescriptor(target, key) : undefined;
    // No standard decorator has a third parameter.
    if (isExperimental || inOrder.some((decorator) => decorator.length > 2)) {
      for (const decorator of inOrder) descriptor = decorator(target, key, descriptor) || descriptor;
    } else {
      decorateMember(inOrder, target, typeof key === "symbol" ? key : `${key}`, member, descriptor);
    }
    return descriptor && Object.defineProperty(target, key, descriptor);
  }

  /** @type {(decorators: any[], target: any) => unknown} */
  function decorateClass(decorators, target) {
    /** @type {Initializer[]} */
    const added = [];
    const context = isExperimental ? [] : [contextOf("class", target.name, target, added)];
    for (const decorator of decorators) target = decorator(target, ...context) || target;
    for (const initializer of added) initializer.call(target);
    return target;
  }

  /** @type {(decorators: any[], target: any, key: string | symbol, member: Member, descriptor: any) => void} */
  function decorateMember(decorators, target, key, { kind, site }, descriptor) {
    const isStatic = typeof target === "function";
    /** @type {Initializer[]} */
    const added = [];
    const access = {
      has: (/** @type {any} */ self) => key in self,
      get: (/** @type {any} */ self) => self[key],
      set: (/** @type {any} */ self, /** @type {unknown} */ value) => void (self[key] = value),
    };
    const owner = isStatic ? target : target.constructor;
    const context = { ...contextOf(kind, key, owner, added), static: isStatic, private: false, access };
    // Beneath any decorator's getter and setter.
    const storage = { ...descriptor };
    /** @type {(change: Function) => Initializer} */
    const startingWith = (change) =>
      function () {
        if (kind === "field") this[key] = change.call(this, this[key]);
        else storage.set.call(this, change.call(this, storage.get.call(this)));
      };
    for (const decorator of decorators) {
      if (kind === "field") {
        const change = decorator(undefined, context);
        if (change) added.unshift(startingWith(change));
      } else if (kind === "accessor") {
        const pair = { get: descriptor.get, set: descriptor.set };
        const { get = pair.get, set = pair.set, init } = decorator(pair, context) ?? {};
        Object.assign(descriptor, { get, set });
        if (init) added.unshift(startingWith(init));
      } else {
        const part = kind === "method" ? "value" : kind.slice(0, 3);
        descriptor[part] = decorator(descriptor[part], context) ?? descriptor[part];
      }
    }
    if (descriptor) Object.defineProperty(target, key, descriptor);
    if (isStatic) for (const initializer of added) initializer.call(target);
    else keepForInstances(target, site, added);
  }

  /** @type {(kind: string, name: unknown, owner: any, added: Initializer[]) => object} */
  function contextOf(kind, name, owner, added) {
    const key = Reflect.get(Symbol, "metadata");
    if (key && !Object.hasOwn(owner, key)) owner[key] = Object.create(owner[key] ?? null);
    const addInitializer = (/** @type {Initializer} */ initializer) => void added.push(initializer);
    return { kind, name, addInitializer, metadata: key && owner[key] };
  }

  /** @type {(prototype: object, site: number, added: Initializer[]) => void} */
  function keepForInstances(prototype, site, added) {
    if (added.length > 0 && passed.has(site)) {
      const name = prototype.constructor.name;
      throw new TypeError(`a static member of ${name} makes an instance before dsh has decorated it`);
    }
    const sites = initializers.get(prototype) ?? new Map();
    initializers.set(prototype, sites.set(site, [...(sites.get(site) ?? []), ...added]));
  }

  /** @type {(instance: object, site: number) => void} */
  function initialize(instance, site) {
    let prototype = instance;
    while (prototype && !initializers.get(prototype)?.has(site)) {
      prototype = Object.getPrototypeOf(prototype);
    }
    if (!prototype) passed.add(site);
    for (const initializer of initializers.get(prototype)?.get(site) ?? []) initializer.call(instance);
  }

  return {
    decorate,
    initialize,
    /** @type {(kind: string, site: number) => Member} */
    member: (kind, site) => ({ kind, site }),
    /** @type {(index: number, decorator: Function) => Function} */
    decorateParam: (index, decorator) => (/** @type {any} */ target, /** @type {any} */ key) =>
      void decorator(target, key, index),
    /** @type {(key: string, value: unknown) => Function} */
    decorateMetadata: (key, value) => reflect.metadata?.(key, value) ?? (() => {}),
  };
}
