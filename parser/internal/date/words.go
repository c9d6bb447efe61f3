package date

import (
	"maps"
	"strings"
	"time"
)

// monthNames has a line for each language, with the forms that dates use.
var monthNames = []string{
	"january february march april may june july august september october november december",
	"januar/jänner februar/feber märz/maerz/mrz april mai juni juli august september oktober november dezember",
	"janvier février/fevrier mars avril mai juin juillet août/aout septembre octobre novembre décembre",
	"enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre noviembre diciembre",
	"gener febrer març abril maig juny juliol agost setembre octubre novembre desembre",
	"gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
	"janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
	"januari februari maart/mrt april mei juni juli augustus september oktober november december",
	"januari februari marts april maj juni juli augusti september oktober november desember",
	"tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta joulukuuta",
	"styczeń/stycznia luty/lutego marzec/marca kwiecień/kwietnia maja czerwiec/czerwca lipiec/lipca sierpień/sierpnia " +
		"wrzesień/września października listopada grudzień/grudnia",
	"leden/ledna února březen/března duben/dubna květen/května červen/června červenec/července/čvc srpen/srpna září říjen/října listopadu prosinec/prosince",
	"januára februára marec apríla mája júna júla augusta septembra októbra novembra decembra",
	"januarja februarja marca aprila maja junija julija avgusta septembar oktobar novembar decembar",
	"jaanuar veebruar märts aprill mai juuni juuli august september oktoober november detsember",
	"janvāris februāris marts aprīlis maijs jūnijs jūlijs augusts septembris oktobris novembris decembris",
	"sausio/sausis vasario/vasaris kovo/kovas balandžio/balandis gegužės birželio/birželis liepos/liepa rugpjūčio/rugpjūtis rugsėjo/rugsėjis spalio/spalis lapkričio/lapkritis gruodžio/gruodis",
	"януари февруари март април май юни юли август септември октомври ноември декември",
	"január február március április május június július augusztus szeptember október november december",
	"ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie",
	"ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
	"январь/января февраль/февраля марта апрель/апреля май/мая июнь/июня июль/июля августа сентябрь/сентября октябрь/октября ноябрь/ноября декабрь/декабря",
	"січень/січня лютий/лютого березень/березня квітень/квітня травень/травня червень/червня липень/липня серпень/серпня " +
		"вересень/вересня жовтень/жовтня листопада грудень/грудня",
	"ιανουαρίου/ιανουάριος φεβρουαρίου/φεβρουάριος μαρτίου/μάρτιος απριλίου/απρίλιος μαΐου/μάιος/μαϊ ιουνίου/ιούνιος ιουλίου/ιούλιος " +
		"αυγούστου/αύγουστος σεπτεμβρίου/σεπτέμβριος οκτωβρίου/οκτώβριος νοεμβρίου/νοέμβριος δεκεμβρίου/δεκέμβριος",
}

// croatianMonths stands apart: "lipanj", "srpanj" and "listopad" come a month
// earlier than the Polish and Czech months with the same first letters.
var croatianMonths = byMonth("siječanj/siječnja veljača/veljače ožujak/ožujka travanj/travnja svibanj/svibnja lipanj/lipnja srpanj/srpnja " +
	"kolovoza rujan/rujna listopada studeni/studenoga prosinac/prosinca")

var months = func() map[string]int {
	all := maps.Clone(croatianMonths)
	maps.Copy(all, byMonth(monthNames...))
	// These also begin another month's name, but are never used for it.
	all["mar"], all["červen"] = 3, 6
	return all
}()

// byMonth maps each name, and each abbreviation of three letters or more, to its
// month; to 0 if it could be either of two.
func byMonth(languages ...string) map[string]int {
	all := map[string]int{}
	for _, line := range languages {
		for i, forms := range strings.Fields(line) {
			for name := range strings.SplitSeq(forms, "/") {
				for letters := []rune(name); len(letters) >= 3; letters = letters[:len(letters)-1] {
					if month, seen := all[string(letters)]; seen && month != i+1 {
						all[string(letters)] = 0
					} else {
						all[string(letters)] = i + 1
					}
				}
			}
		}
	}
	return all
}

func table[V comparable](lines map[V]string) map[string]V {
	all := map[string]V{}
	for value, line := range lines {
		for word := range strings.FieldsSeq(line) {
			all[word] = value
		}
	}
	return all
}

// daysBack holds the words for today and yesterday. Where there are two words
// ("aujourd'hui", "i går"), it has the last.
var daysBack = table(map[int]string{
	0: "today heute hui hoy avui oggi hoje vandaag idag dag tänään dzisiaj dziś dnes ma azi astăzi bugün сегодня сьогодні σήμερα danas danes днес täna šiandien šodien",
	1: "yesterday gestern hier ayer ahir ieri ontem gisteren igår går eilen wczoraj včera tegnap dün вчера вчора χθες jučer juče včeraj eile vakar",
	2: "vorgestern anteayer eergisteren",
})

var weekdays = table(map[time.Weekday]string{
	time.Sunday: "sun sunday", time.Monday: "mon monday", time.Tuesday: "tue tuesday", time.Wednesday: "wed wednesday",
	time.Thursday: "thu thursday", time.Friday: "fri friday", time.Saturday: "sat saturday",
})

var units = table(map[time.Duration]string{
	time.Second:        "second seconds moment sekunde sekunden seconde secondes segundo segundos secondi sekunder",
	time.Minute:        "minute minutes min mins minuten minuto minutos minuti minuut minut minuter minutter minuty minutę minuuttia perce минут минуты минуту",
	time.Hour:          "hour hours stunde stunden heure heures hora horas ora ore uur timme timmar timer godzin godziny godzinę tuntia órája час часа часов",
	24 * time.Hour:     "day days tag tagen jour jours día días dia dias giorno giorni dagen dagar dni",
	7 * 24 * time.Hour: "week weeks woche wochen semaine semaines semana semanas settimana settimane weken",
})

// agoWords mark a time as counted back from now.
var agoWords = table(map[bool]string{true: "ago vor il hace há atrás fa geleden sedan siden sitten temu назад perce órája"})
