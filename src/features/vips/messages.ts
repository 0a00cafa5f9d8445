import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("vips", {
  badge: { en: "⭐ VIP", es: "⭐ VIP", pt: "⭐ VIP", tr: "⭐ VIP" },
  forGood: { en: "for good", es: "para siempre", pt: "para sempre", tr: "süresiz" },
  appointed: {
    en: "{name} is a VIP ({time}).",
    es: "{name} es VIP ({time}).",
    pt: "{name} é VIP ({time}).",
    tr: "{name} artık VIP ({time}).",
  },
  notVip: { en: "{name} is not a VIP.", es: "{name} no es VIP.", pt: "{name} não é VIP.", tr: "{name} VIP değil." },
  none: { en: "There are no VIPs.", es: "No hay VIPs.", pt: "Não há VIPs.", tr: "Hiç VIP yok." },
  noAuth: {
    en: "{name} has no auth (player id), and so cannot be a VIP.",
    es: "{name} no tiene auth (id de jugador), así que no puede ser VIP.",
    pt: "{name} não tem auth (id de jogador), então não pode ser VIP.",
    tr: "{name} için auth (oyuncu kimliği) yok, bu yüzden VIP olamaz.",
  },
  reserved: {
    en: "The room is full: the last places are for staff and VIPs.",
    es: "La sala está llena: los últimos lugares son para el staff y los VIP.",
    pt: "A sala está cheia: as últimas vagas são para a staff e os VIPs.",
    tr: "Oda dolu: son yerler yetkililer ve VIP'ler için.",
  },
  allReserved: {
    en: "reservedSlots is not below maxPlayers, so only staff and VIPs can join.",
    es: "reservedSlots no es menor que maxPlayers: solo pueden entrar el staff y los VIP.",
    pt: "reservedSlots não é menor que maxPlayers: só a staff e os VIPs podem entrar.",
    tr: "reservedSlots, maxPlayers değerinden küçük değil: yalnız yetkililer ve VIP'ler girebilir.",
  },
  vipHelp: {
    en: "Makes a player a VIP; with no time, for good.",
    es: "Hace VIP a un jugador; sin tiempo, para siempre.",
    pt: "Torna um jogador VIP; sem tempo, para sempre.",
    tr: "Bir oyuncuyu VIP yapar; süre yoksa süresiz.",
  },
  vipsHelp: { en: "Lists the VIPs.", es: "Muestra los VIP.", pt: "Mostra os VIPs.", tr: "VIP'leri listeler." },
});
