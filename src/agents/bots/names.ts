/** As many as a room holds. */
export const BOT_NAMES: readonly string[] = (
  "Ada Bruno Cleo Dario Ece Femi Gus Hana Ivo Juno Kai Lena Mateo Nia Omar " +
  "Pia Quinn Rui Sara Teo Uma Vera Wim Xavi Yara Zeki Abel Bea Can Dina"
).split(" ");
