import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("football", {
  goals: { en: "Goals", es: "Goles", pt: "Gols", tr: "Gol" },
  assists: { en: "Assists", es: "Asistencias", pt: "Assistências", tr: "Asist" },
  ownGoals: { en: "Own goals", es: "Goles en contra", pt: "Gols contra", tr: "Kendi kalesine" },
  cleanSheets: { en: "Clean sheets", es: "Vallas invictas", pt: "Jogos sem sofrer gol", tr: "Gol yemeden" },
  mvps: { en: "MVP", es: "MVP", pt: "MVP", tr: "MVP" },
  shots: { en: "Shots on target", es: "Tiros al arco", pt: "Chutes a gol", tr: "İsabetli şut" },
  saves: { en: "Saves", es: "Atajadas", pt: "Defesas", tr: "Kurtarış" },
  passes: { en: "Passes", es: "Pases", pt: "Passes", tr: "Pas" },
  interceptions: { en: "Interceptions", es: "Intercepciones", pt: "Interceptações", tr: "Pas arası" },
  goal: {
    en: "⚽ Goal by {scorer}! {score} · {speed} km/h",
    es: "⚽ ¡Gol de {scorer}! {score} · {speed} km/h",
    pt: "⚽ Gol de {scorer}! {score} · {speed} km/h",
    tr: "⚽ Gol: {scorer}! {score} · {speed} km/sa",
  },
  assistedGoal: {
    en: "⚽ Goal by {scorer}, assist by {assist}! {score} · {speed} km/h",
    es: "⚽ ¡Gol de {scorer}, asistencia de {assist}! {score} · {speed} km/h",
    pt: "⚽ Gol de {scorer}, assistência de {assist}! {score} · {speed} km/h",
    tr: "⚽ Gol: {scorer}, asist: {assist}! {score} · {speed} km/sa",
  },
  ownGoal: {
    en: "⚽ Own goal by {scorer}! {score} · {speed} km/h",
    es: "⚽ ¡Gol en contra de {scorer}! {score} · {speed} km/h",
    pt: "⚽ Gol contra de {scorer}! {score} · {speed} km/h",
    tr: "⚽ Kendi kalesine gol: {scorer}! {score} · {speed} km/sa",
  },
  unclaimedGoal: {
    en: "⚽ Goal! {score} · {speed} km/h",
    es: "⚽ ¡Gol! {score} · {speed} km/h",
    pt: "⚽ Gol! {score} · {speed} km/h",
    tr: "⚽ Gol! {score} · {speed} km/sa",
  },
});
