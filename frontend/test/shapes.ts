// The types with which tests/support/frontend.py has tsc judge what was sent and received.
import type { Hass } from "../src/ha/hass";
import type { Source } from "../src/shared/server-data";

export type Sent<F> = F extends (hass: Hass, ...args: infer Args) => unknown ? Args : never;

export type Received<F> = F extends (hass: Hass, ...args: never) => Promise<infer Result>
  ? Result
  : F extends Source<infer Data>
    ? Data
    : never;

type Json = string | number | boolean | null | Json[] | { [name: string]: Json };

/** Gives a literal its exact type. Having passed through here, it may have fields to spare. */
export declare function exact<const Value extends Json>(value: Value): NoInfer<Value>;

/** Accepts a value that fits `T`. */
export declare function fits<T>(): <Value extends T>(value: Value) => Sample<T, Value>;

interface Sample<T, Value> {
  declared: Declared<T>;
  filled: Filled<T, Value>;
}

interface Field<Owner, Name> {
  owner: Owner;
  name: Name;
}

/** Every field of `T`, at any depth. The keys of a `Record<string, …>` are not fields. */
type Declared<T> = T extends (infer Item)[]
  ? Declared<Item>
  : T extends object
    ? string extends keyof T
      ? never
      : { [Name in keyof T]-?: Field<T, Name> | Declared<T[Name]> }[keyof T]
    : never;

/** Those for which a value holds something: null and an empty list would fit any type of item. */
type Filled<T, Value> = Value extends (infer Each)[]
  ? Filled<T extends (infer Item)[] ? Item : never, Each>
  : T extends object
    ? {
        [Name in keyof T & keyof Value]: Value[Name] extends null | []
          ? never
          : Field<T, Name> | Filled<T[Name], Value[Name]>;
      }[keyof T & keyof Value]
    : never;

/** The fields that no sample fills. The `infer` has tsc spell them out in its message. */
export type Unfilled<Samples extends { declared: unknown; filled: unknown }> =
  Exclude<Samples["declared"], Samples["filled"]> extends infer Fields ? Fields : never;
