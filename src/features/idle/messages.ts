import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("idle", {
  warning: {
    en: "You seem idle. Move or chat within {seconds} s, or you go to the bench.",
    es: "No te mueves. Muévete o escribe en {seconds} s, o irás al banco.",
    pt: "Você está parado. Mexa-se ou escreva em {seconds} s, ou irá para o banco.",
    tr: "Hareketsizsin. {seconds} sn içinde hareket et ya da yaz, yoksa yedeğe alınırsın.",
  },
  benched: {
    en: "{name} was idle and is now away. !afk comes back.",
    es: "{name} no se movía y queda ausente. Con !afk vuelve.",
    pt: "{name} ficou parado e agora está ausente. Com !afk, volta.",
    tr: "{name} hareketsiz kaldı ve artık uzakta. !afk ile döner.",
  },
  makeWay: {
    en: "You were away and the room is full. Come back any time!",
    es: "Estabas ausente y la sala está llena. ¡Vuelve cuando quieras!",
    pt: "Você estava ausente e a sala está cheia. Volte quando quiser!",
    tr: "Uzaktaydın ve oda dolu. İstediğin zaman dön!",
  },
});
