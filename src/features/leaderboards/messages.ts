import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("leaderboards", {
  none: {
    en: "{name} has not finished a match here yet.",
    es: "{name} aún no terminó ningún partido aquí.",
    pt: "{name} ainda não terminou nenhuma partida aqui.",
    tr: "{name} burada henüz maç bitirmedi.",
  },
  noAuth: {
    en: "{name} has no auth (player id), so nothing can be saved for that player.",
    es: "{name} no tiene auth (id de jugador), así que no se le puede guardar nada.",
    pt: "{name} não tem auth (id de jogador), então nada pode ser salvo para esse jogador.",
    tr: "{name} için auth (oyuncu kimliği) yok, bu yüzden hiçbir şey kaydedilemez.",
  },
  noMatches: {
    en: "No match has been finished yet.",
    es: "Aún no terminó ningún partido.",
    pt: "Nenhuma partida terminou ainda.",
    tr: "Henüz biten maç yok.",
  },
  emptyBoard: { en: "nobody yet.", es: "nadie todavía.", pt: "ninguém ainda.", tr: "henüz kimse yok." },
  nobodyPlaced: {
    en: "nobody has finished the placement matches yet. Try !top wins.",
    es: "nadie terminó aún los partidos de clasificación. Prueba !top wins.",
    pt: "ninguém terminou as partidas de classificação ainda. Tente !top wins.",
    tr: "yerleştirme maçlarını henüz kimse bitirmedi. !top wins dene.",
  },
  placement: {
    en: "placement matches left: {left}",
    es: "partidos de clasificación restantes: {left}",
    pt: "partidas de classificação restantes: {left}",
    tr: "kalan yerleştirme maçı: {left}",
  },
  thisWeek: {
    en: "{category} this week",
    es: "{category} de esta semana",
    pt: "{category} desta semana",
    tr: "{category} (bu hafta)",
  },
  thisSeason: {
    en: "{category} this season",
    es: "{category} de esta temporada",
    pt: "{category} desta temporada",
    tr: "{category} (bu sezon)",
  },
  unranked: {
    en: "{board}: you are not on this board yet.",
    es: "{board}: aún no estás en esta tabla.",
    pt: "{board}: você ainda não está nesta tabela.",
    tr: "{board}: henüz bu tabloda değilsin.",
  },
  categories: {
    en: "The categories are {names}.",
    es: "Las categorías son {names}.",
    pt: "As categorias são {names}.",
    tr: "Kategoriler: {names}.",
  },
  rank: {
    en: "{board}: you are #{rank} of {of}, with {value}.",
    es: "{board}: eres el #{rank} de {of}, con {value}.",
    pt: "{board}: você é o #{rank} de {of}, com {value}.",
    tr: "{board}: {value} ile {of} kişi içinde {rank}. sıradasın.",
  },
  meHelp: {
    en: "Shows your stats, or another player's.",
    es: "Muestra tus estadísticas, o las de otro jugador.",
    pt: "Mostra suas estatísticas, ou as de outro jogador.",
    tr: "Senin ya da başka bir oyuncunun istatistiklerini gösterir.",
  },
  topHelp: {
    en: "Shows a leaderboard, of all time, this season or this week.",
    es: "Muestra una tabla, histórica, de esta temporada o de esta semana.",
    pt: "Mostra uma tabela, geral, desta temporada ou desta semana.",
    tr: "Tüm zamanların, bu sezonun ya da bu haftanın tablosunu gösterir.",
  },
  rankHelp: {
    en: "Shows your place on a leaderboard.",
    es: "Muestra tu puesto en una tabla.",
    pt: "Mostra sua posição em uma tabela.",
    tr: "Bir tablodaki yerini gösterir.",
  },
  lastHelp: {
    en: "Shows the report of the last match.",
    es: "Muestra el resumen del último partido.",
    pt: "Mostra o resumo da última partida.",
    tr: "Son maçın özetini gösterir.",
  },
  boardHelp: {
    en: "Shows the leaderboard: {category}.",
    es: "Muestra la tabla: {category}.",
    pt: "Mostra a tabela: {category}.",
    tr: "Tabloyu gösterir: {category}.",
  },
});
