/** Style sheets are imported `with { type: "text" }`. */
declare module "*.css" {
  const text: string;
  export default text;
}
