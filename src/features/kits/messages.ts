import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("kits", {
  worn: {
    en: "The teams wear {name}. The kits are {names}.",
    es: "Los equipos visten {name}. Las camisetas son {names}.",
    pt: "Os times vestem {name}. Os uniformes são {names}.",
    tr: "Takımların forması: {name}. Formalar: {names}.",
  },
  kitHelp: {
    en: "Dresses the teams; with no name, at random.",
    es: "Viste a los equipos; sin nombre, al azar.",
    pt: "Veste os times; sem nome, ao acaso.",
    tr: "Takımları giydirir; isim yoksa rastgele.",
  },
});
