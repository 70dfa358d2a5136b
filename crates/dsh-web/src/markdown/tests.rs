use super::to_html;

/// Every tag and attribute that the test of random texts has reason to meet.
const KNOWN: &str = "p br pre code class em strong table thead tbody tr th td a href target rel title \
    math display mi mn mo mrow mspace mtext mtable mtr mtd data-style displaystyle scriptlevel width \
    lspace rspace stretchy mathvariant form blockquote hr ol li start";

#[test]
fn formulas_are_mathml_however_they_are_delimited() {
    for text in
        ["$a_1 * b_2$", r"\(a_1 * b_2\)", "$$a_1 * b_2$$", "\\[\na_1 * b_2\n\\]", "设$a_1 * b_2$为"]
    {
        let html = to_html(text);
        assert!(html.contains("<msub><mi>a</mi><mn>1</mn></msub>"), "{text}: {html}");
    }
    assert!(to_html("$$\na\n=\nb\n$$").contains(r#"<math display="block">"#));
    assert_eq!(to_html(r"$\nonsense_a$"), "<p><code>$\\nonsense_a$</code></p>\n");
}

#[test]
fn money_variables_and_code_are_not_formulas() {
    let texts = [
        "$5 and $10",
        "$5-$10",
        "$HOME/$USER",
        "$a/${b}",
        r"\$a$",
        r"see \[1\]",
        "`$a$`",
        "```\n\\(a\\)\n```",
        "[a](http://a.test/$a$)",
    ];
    for text in texts {
        let html = to_html(text);
        assert!(!html.contains("<math") && !html.contains('\u{fdd1}'), "{text}: {html}");
    }
}

#[test]
fn a_bare_url_is_a_link_that_ends_before_the_punctuation() {
    for text in
        ["see https://a.test/b_c?d=1.", "见https://a.test/b_c?d=1。好", "(https://a.test/b_c?d=1)"]
    {
        assert!(to_html(text).contains(r#"href="https://a.test/b_c?d=1">"#), "{}", to_html(text));
    }
    for text in ["`https://a.test`", "```\nhttps://a.test\n```", "javascript://a.test/%0aalert(1)"]
    {
        assert!(!to_html(text).contains("<a"), "{text}");
    }
    assert_eq!(to_html("[https://a.test](https://b.test)").matches("<a").count(), 1);
}

#[test]
fn a_table_keeps_its_alignment_with_no_style() {
    let html = to_html("| a | b |\n|--:|:-:|\n| 1 | 2 |");
    assert!(html.contains(r#"<td data-style="text-align: right">1"#) && !html.contains(" style="));
}

#[test]
fn a_formula_takes_in_nothing_around_it_and_loses_nothing_of_its_own() {
    assert_eq!(to_html("|a|b|c|\n|-|-|-|\n|a|5$|6$|").matches("$</td>").count(), 2);
    for text in ["https://a.test/$a$/b", "[c]\n\n[c]: https://a.test/$a$/b"] {
        assert!(to_html(text).contains(r#"href="https://a.test/$a$/b""#), "{}", to_html(text));
    }
    assert!(to_html("$f[x](y)$").contains("<mi>y</mi>"));
    assert!(!to_html("> $$\n> a =\n> b\n> $$").contains("&gt;"));
}

#[test]
fn no_depth_of_a_formula_overflows_the_stack() {
    for piece in ["{", "\\sqrt", "\\left(", "a^{", "\\text{", "\\frac a", "\\not", "\\'"] {
        assert!(to_html(&format!("$${}a$$", piece.repeat(1490 / piece.len()))).starts_with("<p>"));
    }
    assert!(to_html(&format!("${}x{}$", "{".repeat(700), "}".repeat(700))).contains("<math"));
}

#[test]
fn no_text_makes_a_tag_or_an_attribute_of_its_own() {
    let pieces = [
        "$",
        "$$",
        r"\(",
        r"\)",
        r"\text{",
        r"\operatorname{",
        r"\color{",
        r"\tag{",
        r"\label{",
        r"\eqref{",
        r"\begin{align}",
        r"\end{align}",
        "}",
        "<img onerror=a>",
        "<a/href=//a.test>",
        "<div/class=card>",
        "</mi></mrow></math>",
        "<mi/onclick=a>",
        "\" onx=\"",
        "<",
        "a",
        " ",
        "\n",
        "`",
        "**",
        "字",
        "\u{fdd1}",
        "0",
        "&#xfdd1;",
        "https://a.test/",
        "[",
        "](",
        ")",
        "|",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let text = String::from_iter((0..random.usize(..12)).filter_map(|_| random.choice(pieces)));
        for html in [text.clone(), format!("$${text}$$"), format!(r"$\operatorname{{{text}}}$")]
            .map(|it| to_html(&it))
        {
            for tag in html.split('<').skip(1).filter_map(|rest| rest.split('>').next()) {
                let names = String::from_iter(tag.split('"').step_by(2)).replace(['/', '='], " ");
                let is_known = |name| KNOWN.split_whitespace().any(|it| it == name);
                assert!(names.split_whitespace().all(is_known), "{text:?}: {html}");
            }
        }
    }
}
