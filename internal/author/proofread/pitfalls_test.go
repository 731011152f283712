package proofread

import (
	"regexp"
	"strings"
)

// pitfall is a way of writing that the checkers pass and a child can misread.
type pitfall struct {
	// advice says what is wrong, and what to write.
	advice string
	// avoid is matched against a sentence as [spaced] gives it, once whatever matches
	// except has been taken out.
	avoid, except *regexp.Regexp
	// caught and passed are sentences on either side of the line.
	caught, passed []string
}

// Parts of patterns. Each ends with the space after its last word.
const (
	anyWord   = `[\pL\d'-]+ `
	aSquare   = `[a-h][1-8] `
	aColour   = `(?:(?:bh?ái?n|dh?ui?bh)[ae]? )?`
	pieceNoun = `(?:rí|m?bh?anríona?|g?ch?ais(?:ea|i)l|(?:t-|h)?easpai?g|ridire|g?ch?eithearna(?:ch|igh)|g?ch?eann|b?ph?íosa) `
	thePiece  = `(?:(?:an|na|do|ón|don|den|faoin) ` + pieceNoun + `|d'easpai?g )` + aColour
	aCheck    = `(?:mh?arbh)?sh?áinn `
	clauseEnd = `(?:[.,:;!?)]|agus|nó|fós|anois|cheana) `
	captures  = `(?:gh?|ng)abh(?:ann|faidh|fadh) `
	// noObject is what shows that a verb's object has been left out.
	noObject = `(?:ar fiar|ar aghaidh|siar|díreach|mar|cearnóg|en passant|[.,:;!?]) `
)

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

var pitfalls = []pitfall{
	{
		advice: `"á ionsaí" is also the passive, which turns the attack round: write "ag ionsaí do rí", or "faoi ionsaí"`,
		avoid:  anyOf(` (?:d?á |dár |do (?:mo |do |bhur |[md]'))(?:h|n-|g|n)?(?:ionsaí|ch?osaint|gh?abháil) `),
		caught: []string{
			"Tá an caiseal á ionsaí.", "Bhí d'easpag á hionsaí.", "Tá an rí á n-ionsaí.", "Tá an ridire do d'ionsaí.",
			"Beidh do rí á chosaint.", "Tá **an rí á cosaint**.", "Tá sé á gcosaint.", "Tá sí do do chosaint.",
		},
		passed: []string{"Tá an caiseal ag ionsaí do rí.", "Tá do rí faoi ionsaí.", "Tá cluiche á imirt.", "Caithfidh tú é a chosaint."},
	},
	{
		advice: `"faigh marbhsháinn" and "tá marbhsháinn agat" do not say who is mated: write "tabhair marbhsháinn"`,
		avoid: anyOf(
			` (?:(?:fh?|bhf)(?:aigh|uai?r)|gheo)\pL* (?:`+anyWord+`){0,3}`+aCheck,
			` `+aCheck+`(?:`+anyWord+`){0,3}(?:a fháil|le fáil) `,
			` `+aCheck+`(?:in? (?:`+anyWord+`){2})?(?:ag|agam|agat|aige|aici|againn|agaibh|acu) `,
		),
		except: anyOf(` (?:bealach|éalú) as (?:an )?t?sáinn `, ` i sáinn `, ` a thabhairt `),
		caught: []string{
			"Anois faigh **marbhsháinn**.", "Fuair an ríomhaire marbhsháinn.", "Gheobhaidh tú marbhsháinn.", "Gheofá marbhsháinn mar sin.",
			"Má fhaigheann tú marbhsháinn, buann tú.", "Is féidir marbhsháinn a fháil.", "Níl marbhsháinn le fáil.",
			"Bheadh marbhsháinn ag do chéile comhraic.", "Tá marbhsháinn i mbeart amháin agat!",
		},
		passed: []string{"Thug an ríomhaire marbhsháinn duit.", "Faigh bealach as sáinn.", "Faigh leid.", "Tá sáinn agus beart ann."},
	},
	{
		advice: `"gabh" with no object reads as "go": say what is captured`,
		avoid: anyOf(
			` `+captures+`(?:(?:sé|sí|siad|tú|na daltaí) |`+thePiece+`|`+pieceNoun+`)?`+noObject,
			` gabh `+noObject,
			` (?:chun|cead|féidir|leat|leis|léi|(?:le|ag) [\pL'-]+) gabháil `,
		),
		except: anyOf(` (?:b?ph?íosaí?|ceann|rud) (?:a|nach) `+captures, ` gabháil (?:en passant )?a dhéanamh `),
		caught: []string{
			"Gabhann sé ar fiar.", "Gabhann an t-easpag mar a bhogann sé.", "Is ar fiar amháin a ghabhann ceithearnach.", "Conas a ghabhann sé?",
			"Ní ghabhann ceithearnach siar.", "Gabhann sé cearnóg amháin ar aghaidh.", "Gabh en passant.", "Bog, blocáil, gabh.",
			"Léim chun gabháil.", "Ní féidir gabháil en passant.", "An bhfuil cead ag Bán gabháil en passant?",
		},
		passed: []string{
			"Gabhann sé píosaí ar fiar.", "Gabhann an ridire an caiseal.", "Gabh an ceithearnach en passant.", "Léim chun píosa a ghabháil.",
			"Is leatsa an píosa a ghabhann tú.", "Níl aon phíosa le gabháil.", "Gabh mo leithscéal.",
		},
	},
	{
		advice: `a square straight after a piece joins the verb: write "an ceithearnach atá ar e2"`,
		avoid:  anyOf(` ` + thePiece + `ar ` + aSquare),
		// These verbs are meant to take the square, and a label has no verb.
		except: anyOf(
			` (?:tá|níl|bhí|beidh|bheidh|m?bh?eadh|bhfuil|cuir|fág|seasann|agus) `+thePiece+`ar `+aSquare+clauseEnd,
			`^ (?:`+thePiece+`ar `+aSquare+`[,.] )+$`,
		),
		caught: []string{
			"Bhog do cheithearnach ar e2 cheana.", "Féach ar an mbanríon dhubh ar d8.", "Tá an ridire ar e5 i dteannta.",
			"Ní féidir le d'easpag ar c1 dul ansin.", "Tá sé ag ionsaí na banríona báine ar d1.", "Cuir an ridire ar f6 i dteannta.",
		},
		passed: []string{"Bog an ceithearnach atá ar e2.", "Cuir an t-easpag ar e2.", "Dá mbeadh do rí ar e2, bheadh sé slán.", "An ridire ar d4"},
	},
	{
		advice: `"ceann ar bith" also means "any of them": write a whole negative sentence`,
		avoid:  anyOf(`^ (?:ceann ar bith|aon cheann) (?:díobh |acu )?\. $`),
		caught: []string{"Ceann ar bith díobh", "Ceann ar bith", "Aon cheann acu."},
		passed: []string{"Níl ceann ar bith díobh ann", "Roghnaigh ceann ar bith díobh."},
	},
	{
		advice: `"sáinnithe" means in check, and "gafa" and "breith ar" mean captured: for trapped, write "i ngaiste"`,
		avoid:  anyOf(` sh?áinnithe `, ` gafa (?:idir|sa|ar|taobh) `, ` rí `+aColour+`gafa `, ` breith ar (?:an|do) rí `),
		caught: []string{"Tá an rí sáinnithe.", "Tá sé gafa idir dhá phíosa.", "Tá an rí dubh gafa.", "Caithfidh tú breith ar an rí eile!"},
		passed: []string{"Tá an rí i ngaiste.", "Tá an ridire gafa."},
	},
	{
		advice: `"riamh" looks back: for a rule, write "choíche"`,
		avoid:  anyOf(` (?:níl|ná|ní (?:féidir|\pL+(?:nn|te?ar|fa?idh))) .*riamh `),
		caught: []string{"Ní ghabhtar an rí riamh.", "Ní théann sé siar riamh.", "Níl cead agat é sin a dhéanamh riamh."},
		passed: []string{"Ní ghabhtar an rí choíche.", "Níor bhog sé riamh.", "Ní raibh sé ann riamh."},
	},
	{
		advice: `"ar do sheal" is English idiom: write "nuair is é do sheal é"`,
		avoid:  anyOf(` ar (?:do |mo |a )?sh?eal `),
		caught: []string{"Déan ar do sheal féin é.", "Ná bog ar sheal an imreora eile."},
		passed: []string{"Déan é nuair is é do sheal é."},
	},
	{
		advice: `a piece is on a square, not in it: write "an chearnóg ar a bhfuil"`,
		avoid:  anyOf(` g?ch?earnóga? ina `),
		except: anyOf(` ina (?:dhiaidh|diaidh|ndiaidh|áit|n-áit) `),
		caught: []string{"Scríobh an chearnóg ina bhfuil an píosa."},
		passed: []string{"Scríobh an chearnóg ar a bhfuil an píosa.", "Roghnaigh cearnóg ina dhiaidh sin."},
	},
	{
		advice: `"léim ridire" after a verb reads as "jump": write "ar chearnóg atá léim ridire ón rí"`,
		avoid:  anyOf(` léim ridire (?:amháin )?(?:ó|ón|uaidh|uaithi) `),
		except: anyOf(` atá léim `),
		caught: []string{"Fan léim ridire ón rí.", "Cuir an bhanríon léim ridire amháin uaidh."},
		passed: []string{"Fan ar chearnóg atá léim ridire ón rí."},
	},
	{
		advice: `"an dá thaobh" can mean the two together: write "gach imreoir"`,
		avoid:  anyOf(` an dá thaobh \d+ m?bh?eart `),
		except: anyOf(`eart an duine `),
		caught: []string{"Rinne an dá thaobh 50 beart."},
		passed: []string{"Rinne gach imreoir 50 beart.", "Rinne an dá thaobh 50 beart an duine."},
	},
	{
		advice: `"ó dheas" means southwards: write "ó dheis"`,
		avoid:  anyOf(` ó dheas `),
		caught: []string{"Téann siad ó dheas go clé."},
		passed: []string{"Téann siad ó dheis go clé."},
	},
	{
		advice: `"le sáinn" for "with check" is English idiom: write "agus cuireann sé an rí i sáinn"`,
		avoid:  anyOf(` le sáinn `),
		except: anyOf(` (?:tosaigh|cosúil) le `),
		caught: []string{"Bog an ridire le sáinn."},
		passed: []string{"Tosaigh le sáinn dhúbailte."},
	},
	{
		advice: `time does not run, and is not spent, in Irish: write "tá an clog ag imeacht" and "tá an t-am istigh"`,
		avoid:  anyOf(` ritheann (?:do|a) chuid ama `, ` (?:ama|am|t-am) (?:ag rith|caite) `),
		caught: []string{"Ní ritheann do chuid ama.", "Leanfaidh do chuid ama ag rith.", "Tá a chuid ama caite."},
		passed: []string{"Tá do chuid ama istigh."},
	},
	{
		advice: `"ridire an rí" is the king's knight: write "an ridire", or "do ridire", before "an rí"`,
		avoid:  anyOf(` ` + pieceNoun + `an (?:rí|ridire) `),
		except: anyOf(` `+thePiece+`an `, ` an dá `+pieceNoun),
		caught: []string{"Coinníonn ridire an rí ar an imeall.", "Is féidir le dhá phíosa an rí a ionsaí.", "Gabhann ceithearnach an ridire."},
		passed: []string{"Coinníonn do ridire an rí ar an imeall.", "Gabhann an ceithearnach an ridire.", "Gabhann ceithearnach an caiseal."},
	},
	{
		advice: `"ina n-áit" also means "instead of them": write "san áit cheart"`,
		avoid:  anyOf(` cuir (?:` + anyWord + `)+ina n-áit `),
		caught: []string{"Cuir trí cinn bhána ina n-áit."},
		passed: []string{"Cuir na ridirí bána san áit cheart.", "Cuirtear an caiseal ina áit."},
	},
	{
		advice: `"abair go" tells a child to say it: for "suppose", write "samhlaigh go"`,
		avoid:  anyOf(`^ abair (?:go|gur|nach|nár) `),
		except: anyOf(` go bhfuil an cluiche caillte agat `),
		caught: []string{"Abair go ngabhann an caiseal an t-easpag."},
		passed: []string{"Samhlaigh go ngabhann an caiseal an t-easpag.", "Abair go bhfuil an cluiche caillte agat."},
	},
	{
		advice: `after a move, "ina dhiaidh" also means "behind him": write "ina dhiaidh sin", or "tar éis an bhirt"`,
		avoid:  anyOf(` sáinn ina dh?iaidh [.,:;!?] `),
		caught: []string{"Bheadh an rí i sáinn ina dhiaidh."},
		passed: []string{"Bheadh an rí i sáinn ina dhiaidh sin."},
	},
	{
		advice: `"beart gan sáinn" is also a move that gets out of check: write "mura bhfuil an rí i sáinn"`,
		avoid:  anyOf(` m?bh?eart (?:ann )?gan sáinn `),
		caught: []string{"Má tá beart ann gan sáinn, níl ceann ar bith díobh ann."},
		passed: []string{"Ní bhíonn marbhsháinn ann gan sáinn."},
	},
}
