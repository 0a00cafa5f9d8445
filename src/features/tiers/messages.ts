import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("tiers", {
  bronze: { en: "Bronze", es: "Bronce", pt: "Bronze", tr: "Bronz" },
  silver: { en: "Silver", es: "Plata", pt: "Prata", tr: "Gümüş" },
  gold: { en: "Gold", es: "Oro", pt: "Ouro", tr: "Altın" },
  platinum: { en: "Platinum", es: "Platino", pt: "Platina", tr: "Platin" },
  diamond: { en: "Diamond", es: "Diamante", pt: "Diamante", tr: "Elmas" },
  legend: { en: "Legend", es: "Leyenda", pt: "Lenda", tr: "Efsane" },
  promoted: {
    en: "You have reached {tier}!",
    es: "¡Llegaste a {tier}!",
    pt: "Você chegou a {tier}!",
    tr: "Yeni rütben: {tier}!",
  },
  taggedChat: {
    en: "[{tag}] {name}: {words}",
    es: "[{tag}] {name}: {words}",
    pt: "[{tag}] {name}: {words}",
    tr: "[{tag}] {name}: {words}",
  },
});
