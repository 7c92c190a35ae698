/** The bundler gives these files as bytes. */
declare module "*.png" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** And these as text. */
declare module "*.ftl" {
  const text: string;
  export default text;
}

declare module "*.toml" {
  const text: string;
  export default text;
}
