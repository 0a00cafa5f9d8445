import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("welcome", {
  welcome: {
    en: "Welcome, {name}! Teams are automatic. !help lists the commands; !lang es|pt|tr translates.",
    es: "¡Hola, {name}! Los equipos son automáticos. !help muestra los comandos; !lang en|pt|tr traduce.",
    pt: "Olá, {name}! Os times são automáticos. !help mostra os comandos; !lang en|es|tr traduz.",
    tr: "Hoş geldin, {name}! Takımlar otomatik. !help komutları gösterir; !lang en|es|pt dili değiştirir.",
  },
  manualWelcome: {
    en: "Welcome, {name}! The staff make the teams. !help lists the commands; !lang es|pt|tr translates.",
    es: "¡Hola, {name}! El staff hace los equipos. !help muestra los comandos; !lang en|pt|tr traduce.",
    pt: "Olá, {name}! A staff monta os times. !help mostra os comandos; !lang en|es|tr traduz.",
    tr: "Hoş geldin, {name}! Takımları yetkililer kurar. !help komutları gösterir; !lang en|es|pt dili değiştirir.",
  },
  nothingSaved: {
    en: "Your game sent no auth (player id), so you can play but nothing is saved for you.",
    es: "Tu juego no envió auth (id de jugador): puedes jugar, pero no se guarda nada tuyo.",
    pt: "Seu jogo não enviou auth (id de jogador): você pode jogar, mas nada seu é salvo.",
    tr: "Oyunun auth (oyuncu kimliği) göndermedi: oynayabilirsin ama hiçbir şeyin kaydedilmez.",
  },
  placeInQueue: {
    en: "You are number {place} in the queue.",
    es: "Eres el número {place} en la fila.",
    pt: "Você é o número {place} da fila.",
    tr: "Sırada {place}. sıradasın.",
  },
  replyTaken: {
    en: "!{name} is a command already, so that reply is left out. Rename it, or turn the command off.",
    es: "!{name} ya es un comando: esa respuesta queda fuera. Cámbiale el nombre o desactiva el comando.",
    pt: "!{name} já é um comando: essa resposta fica de fora. Mude o nome ou desligue o comando.",
    tr: "!{name} zaten bir komut, bu yanıt eklenmedi. Adını değiştir ya da komutu kapat.",
  },
  replyHelp: {
    en: "Shows the room's own answer.",
    es: "Muestra la respuesta de la sala.",
    pt: "Mostra a resposta da sala.",
    tr: "Odanın kendi yanıtını gösterir.",
  },
});
