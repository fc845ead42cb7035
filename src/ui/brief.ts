/** A name cut to fit where there is no room to wrap it. */
export const brief = (name: string) => (name.length > 12 ? `${name.slice(0, 11)}…` : name);
