package classlist

import (
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/textfile"
)

// wordSet holds words as [words] gives them: without case or fadas.
type wordSet map[string]bool

func setOf(list string, others ...wordSet) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	for _, other := range others {
		for word := range other {
			set[word] = true
		}
	}
	return set
}

func (s wordSet) has(word string) bool       { return s[word] }
func (s wordSet) hasAny(words []string) bool { return slices.ContainsFunc(words, s.has) }

func words(text string) []string {
	return strings.FieldsFunc(textfile.IDKey(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

const digits = "0123456789"

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }
func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// The words of headings.
var (
	irishPupilWords = setOf("dalta daltai ndaltai paiste paisti phaiste bpaisti leanbh linbh leanai scolaire scolairi")
	pupilWords      = setOf("pupil pupils student students child children childs learner learners", irishPupilWords)
	fillerWords     = setOf("s of the in an na as i sa and agus version form leagan full iomlan")
	inIrishWords    = setOf("irish gaeilge ngaeilge ghaeilge gaelach gaelic ga")
	secondBestWords = setOf("english bearla mbearla bhearla en legal official oifigiuil")
	irishNameWords  = setOf("ainm hainm ainmneacha lanainm ceadainm cheadainm ainmbaiste reamhainm tusainm sloinne sloinnte")
	fullWords       = setOf("name names fullname ainm hainm ainmneacha ainmiomlan lanainm")
	firstWords      = setOf(`first firstname firstnames fname forename forenames givenname givennames christianname
		ceadainm cheadainm ainmbaiste reamhainm tusainm`)
	lastWords  = setOf("last lastname lname surname surnames familyname secondname sloinne sloinnte")
	classWords = setOf("class classname classgroup currentclass classroom classlevel rang ranga ainmranga standard grade yeargroup")
	idWords    = setOf("id podid pod pps ppsn ppsno ppsnumber upsp registerno registernumber regno uimhirchlaraithe")
	bornWords  = setOf("dob datebirth birthdate birthday born databreithe breithla labreithe")
)

// The words for other people, and for what is private.
var (
	parentWords = setOf(`parent parents guardian guardians mother mothers father fathers mum mam mammy mom dad daddy carer contact contacts
		kin emergency tuismitheoir tuismitheoiri tuismitheora caomhnoir caomhnoiri chaomhnora mathair mathar mhathair athair athar mamai daidi teagmhala teagmhalaithe eigeandala`)
	// relationWords say what an adult is to a child.
	relationWords = setOf(`parent guardian mother father mum mam mammy mom dad daddy carer granny grandad grandmother grandfather aunt uncle childminder
		tuismitheoir caomhnoir mathair athair mamai daidi seanmhathair seanathair mamo daideo aintin uncail feighli`)
	staffWords = setOf("teacher teachers muinteoir muinteoiri mhuinteoir mhuinteora oide principal priomhoide phriomhoide staff secretary runai cuntoir cuntoiri")
	adultWords = setOf("", parentWords, staffWords)
	honorifics = setOf("ms mr mrs miss mx dr fr sr inion maistir maistreas")
	noteWords  = setOf(`allergy allergies allergic nut nuts peanut peanuts egg eggs dairy gluten lactose penicillin coeliac celiac asthma asthmatic inhaler
		epipen anapen anaphylaxis diabetes diabetic insulin epilepsy epileptic seizures eczema hayfever autism autistic dyslexia dyslexic dyspraxia
		adhd asd dcd sna sen aen eal medical medication meds wheelchair glasses hearing syndrome anxiety cystic fibrosis cerebral palsy cardiac migraine migraines haemophilia leukaemia intolerant intolerance impaired impairment
		crohn crohns scoliosis arthritis tourette tourettes asperger aspergers dyscalculia dyspraxic spina bifida heart shellfish sesame blind condition care traveller
		down ceiliach asmach diaibeiteach uathach eachma bodhar riachtanas disability disorder ventolin ritalin vegetarian vegan halal custody foster speech deaf male female exempt exemption absent dob born age aged
		ailleirge ailleirgi ailleirgeach cnonna pluchadh asma diaibeiteas uathachas disleicse titeamas leigheas speaclai crs aois rugadh`, parentWords)
	// alsoNames are note words that are somebody's name too.
	alsoNames = setOf("asma down foster kin sen")
	// noteHeads make the heading of remarks that are added under a list.
	noteHeads    = setOf("notes notai comments allergies ailleirgi medical leighis")
	privateWords = setOf(`note notes nota notai comment comments health slainte needs riachtanais birth breithe address seoladh phone mobile fon guthan
		email riomhphost religion nationality doctor dochtuir gender sex inscne`, noteWords, adultWords, bornWords, idWords)
)

// The words of lines that are no pupil.
var (
	// titleWords are in nobody's name.
	titleWords = setOf(`rang ranga classlist liosta scoil gaelscoil bunscoil ghaelscoil school ns gns bns etns educate rolla naionain infants
		club ficheall fichille aladdin timetable attendance tinreamh confidential scoilbhliain term tearma siniu signature report tuairisc`)
	totalWords = setOf(`total totals subtotal iomlan lion printed exported generated created updated priontailte clobhuailte cloite nuashonraithe leathanach lch source average`)
	groupWords = setOf("boys girls buachailli cailini group grupa room seomra table bord team foireann")
	monthWords = setOf(`jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october nov november dec december
		eanair ean feabhra feabh marta aibrean aib bealtaine beal meitheamh meith iuil lunasa lun mean fomhair mfomh deireadh dfomh samhain samh nollaig noll`)
	// listWords say that a line is no pupil only if it has no other words, since Roll, Page and Child are surnames too.
	listWords = setOf(`class list roll register page count number no of on in by the my our all end date year bliain data uimhir de as na an a agus and
		name names ainm ainmneacha chess new nua boy girl male female buachaill cailin fireann baineann yes true false none`,
		titleWords, totalWords, groupWords, pupilWords, adultWords)
	// weakWords are list words that can make a name by themselves.
	weakWords = setOf("page roll child new nua pupil student learner dalta paiste a an na de")
	// sentenceWords join the words of a sentence, or two children, and not the parts of a name.
	sentenceWords = setOf("the to of for is are and by with from please this not has needs agus ag ar ta nil don")
)

// The words of names.
var (
	irishParticles = setOf("o ni ui ua mac nic mhic mag nig mc")
	particles      = setOf("de van von der den du da das do dos di del della la le el al bin bint binti ibn an na a y e ter ten st giolla ghiolla og", irishParticles)
	suffixes       = setOf("jr jnr sr snr og ii iii")
	// commonSurnames are seldom first names. They can raise a question, but never settle one.
	commonSurnames = setOf(`murphy walsh smith byrne doyle gallagher doherty lynch murray moore carroll connolly daly wilson dunne brennan burke collins
		campbell clarke johnston hughes farrell fitzgerald brown maguire nolan flynn thompson callaghan duffy mahony boyle healy shea white sweeney hayes
		kavanagh power moran stewart casey foley fitzpatrick leary donnelly regan donovan burns flanagan mullan kane robinson cunningham griffin kenny
		sheehan ward whelan lyons reid higgins cullen keane king maher bell hogan keeffe moloney buckley dwyer egan kehoe jones breathnach seoighe
		nguyen nowak kowalski kowalska singh khan patel foster sen`)
)
