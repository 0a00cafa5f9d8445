import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("help", {
  goodbye: { en: "Bye!", es: "¡Adiós!", pt: "Tchau!", tr: "Güle güle!" },
  languageSet: {
    en: "The room now speaks English to you.",
    es: "Ahora la sala te habla en español.",
    pt: "Agora a sala fala português com você.",
    tr: "Oda artık seninle Türkçe konuşuyor.",
  },
  footer: {
    en: "!help <command> explains one. t text is team chat, and @@Name text a private message.",
    es: "!help <comando> explica uno. t texto es el chat de equipo y @@Nombre texto, un mensaje privado.",
    pt: "!help <comando> explica um. t texto é o chat do time e @@Nome texto, uma mensagem privada.",
    tr: "!help <komut> birini açıklar. t mesaj takım sohbeti, @@İsim mesaj özel mesajdır.",
  },
  helpHelp: {
    en: "Lists the commands, or explains one.",
    es: "Muestra los comandos, o explica uno.",
    pt: "Mostra os comandos, ou explica um.",
    tr: "Komutları listeler ya da birini açıklar.",
  },
  listHelp: {
    en: "Shows everyone, with team and #id.",
    es: "Muestra a todos, con su equipo y su #id.",
    pt: "Mostra todos, com time e #id.",
    tr: "Herkesi takımı ve #id'siyle gösterir.",
  },
  langHelp: {
    en: "Sets the language that the room speaks to you.",
    es: "Elige el idioma en que te habla la sala.",
    pt: "Escolhe o idioma em que a sala fala com você.",
    tr: "Odanın seninle konuştuğu dili seçer.",
  },
  bbHelp: { en: "Leaves the room.", es: "Sale de la sala.", pt: "Sai da sala.", tr: "Odadan çıkar." },
});
