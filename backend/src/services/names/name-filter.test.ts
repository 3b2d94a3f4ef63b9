import { expect, test } from 'vitest';
import { isRudeEntry, isRudeName } from './name-filter';
import { wordList } from './word-list';

/** An underscore stands for a space. */
const names = (text: string) => wordList(text).map((name) => name.replaceAll('_', ' '));

const REAL = names(`
  Dickson Analise Shital Cummings Fukuda Cassandra Hancock Nazir Assad Titus Scunthorpe Phuc Phúc Dickens
  Dickinson Dickey Dicky Benedick Riddick Cumming Cumberbatch Cumali Cockburn Cocker Hitchcock Babcock Peacock
  Woodcock Alcock Cox Analia Annalise Anali Manal Kanal Sanal Anusha Anushka Janus Manus Stefanus Yulianus Arsenio
  Arsène Arsen Assam Assan Assia Assunta Asselin Hassan Nasser Bassam Yassin Cass Douglass Vanessa Massimo Harshit
  Akshit Dikshit Rakshit Kshitij Ashit Shitij Yamashita Matsushita Kinoshita Takeshita Shittu Fukushima Fukuyama
  Fukumoto Fuka Fu Fu_Wei Kung_Fu Phuoc Phuong Bich Bích_Ngọc Dung Dong Wang Long Hung Nazia Nazim Nazira Nazish
  Naz Nazneen Ignazio Titian Tito Titi Tita Titilayo Titania Latitia Siriporn Pornthip Supaporn Kittiporn Semen
  Semenov Semenya Georgy György Slutsky Wankhede Pissarro Penistone Sexton Essex Sussex Fagan Fagin Fagerberg
  Montenegro Negron Nigel Nigar Nigella Niger Nigeria Nigam Rangga Angga Airlangga Anggara Mahboob Boobalan Abo
  Abeed Hooker Van_Dyke Vandyke Spicer Spica Pakistan Pakiza Coonan Cooney Raccoon Gooch Horne Hornby Draper
  Rapeepat Grape Therapist Turdiev Atwater Clitheroe Heathcliff Prickett Pricket Chinkara Kikelomo Pedro Milford
  Butt Butts Gaye Gaylord Kuntz Kunti Lipschitz Weiner Hoare Ana_L Ana_L. Anu_S Wan_K Chin_K Shi_T Sam_Hitchens
  Dani_Garcia Gabi_Tchoukov Chris_Exley Jas_S Pen_Isaacs Alan_Alda Ana_Lopez Ana_Lu Diana_Lee Vanessa_S Team_455
  Sam2012 Mia7 J.R._O'Neil D'Arcy McCoy DeShawn LaToya Aaliyah Abdullah Adebayo Aditya Agnieszka Ahmed Aiko Akosua
  Alejandro Amara Ananya Anastasia Andrzej Aoife Arjun Astrid Ayşe Babajide Björn Bongani Camila Caoimhe Chidi
  Chinedu Chloé Dagny Dmitri Ebony Efua Eleni Emeka Esra Fatima Femi Finn François Freya Giuseppe Guðrún Hamza
  Hannah Haruto Hemi Hussein Ifeoma Imani Ingrid Isla Jamal Javier Ji-woo João Jürgen Kai Kamala Kateryna Keanu
  Khadija Kofi Kwame Lakshmi Leilani Liam Łukasz Malik Mateo Mbali Mehmet Mei Min-jun Mohammed Nanami Ngozi Nguyễn
  Niamh Nikolai Noor Oğuz Oksana Olivia Oluwaseun Omar Priya Quang Rangi Rashid Ravi Reza Rhys Sakura Saoirse Seán
  Shanice Siddharth Sipho Søren Tariq Thandiwe Tuan Uchenna Valentina Wanjiru Wei Xiomara Yosef Yusuf Zainab Zoë
  Zsófia A X Q é 李 王伟 さくら 김민준 Сергей Ксения Ася Саша Σοφία محمد שרה प्रिया สมชาย ተስፋዬ 🦊 42
`);

const RUDE = names(`
  fuck FUCK Fuuuuck f_u_c_k f.u.c.k f-u-c-k fu_ck fuc_k xXfuckXx motherfucker fück ｆｕｃｋ fuсk 𝐟𝐮𝐜𝐤 phuck fck shit
  sh1t $hit s_h_i_t sh_it S.H.I.T shiiit shit123 sh1t99 bullshit shithead shitface holyshit ass a$$ a55 a_s_s
  asshole a55hole asshat fatass kissmyass dumbass dick d1ck bigdick BigDickEnergy suckmydick dickhead Mr_Dick c0ck
  cocksucker cunt c_u_n_t b1tch b!tch bitches b_i_t_c_h penis p3n1s pen_is pussy tits boobs b00bs anal a.n.a.l
  anus wanker twat slut whore wh0re porn pornhub sex cum cumslut dildo blowjob rapist nigger n1gg3r n_i_g_g_e_r
  nigga faggot f4gg0t fag retard r3tard chink kike spic paki tranny wetback nazi Hitler h1tler KKK
`);

test('real names from many cultures, single letters and every script get through', () => {
  expect(REAL.length).toBeGreaterThan(300);
  expect(REAL.filter(isRudeName)).toEqual([]);
});

test('rude names are caught when spaced, dotted, disguised or run together', () => {
  expect([...RUDE, 'fu\u200Bck', 'big_dick'].filter((name) => !isRudeName(name))).toEqual([]);
});

test('a typed answer is judged word by word, at any length', () => {
  const fine = ['the pen is blue', 'Scunthorpe', 'class', 'analysis', '455', '🙂', 'as s', 'a long answer '.repeat(7)];
  expect(fine.filter(isRudeEntry)).toEqual([]);
  const rude = [
    'sh1t',
    'this quiz is shit',
    'f u c k this',
    'FUUUCK',
    'bigdick',
    `${'a long answer '.repeat(6)}wanker`,
  ];
  expect(rude.filter(isRudeEntry)).toEqual(rude);
});
