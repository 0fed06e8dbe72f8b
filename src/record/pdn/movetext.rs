//! Gathers one game's moves as they are written, with their comments, marks and variations.

use super::lexer::Token;
use super::{LineError, MAX_DEPTH, comment, path};
use crate::i18n::tr;
use crate::record::error::quote;
use crate::record::{MAX_MOVES, Mark, Note, ReadError};

/// A piece of the file's text, and the line that it starts on.
#[derive(Clone, Copy, Debug, Default)]
pub struct SourceText<'a> {
    pub text: &'a str,
    pub line: usize,
}

#[derive(Debug, Default)]
pub struct WrittenMove<'a> {
    pub written: SourceText<'a>,
    pub note: Note,
    pub variations: Vec<WrittenLine<'a>>,
    /// The number that stands before the move.
    pub number: Option<usize>,
    /// A word or a semicolon stands before the move on its line, so a remark may go on into it.
    pub follows_word: bool,
    /// After the move on its line stands a word with no braces, or the full stop of its sentence.
    pub precedes_word: bool,
}

#[derive(Debug, Default)]
pub struct WrittenLine<'a> {
    /// The position that the line starts from, if it names one.
    pub fen: Option<SourceText<'a>>,
    /// The notes and variations that come before the first move. It has no move of its own.
    pub head: WrittenMove<'a>,
    pub moves: Vec<WrittenMove<'a>>,
    /// A variation's whole text, with its brackets.
    pub source: SourceText<'a>,
    /// The line is a variation, and holds something that is no move and no remark.
    pub is_garbled: bool,
}

impl<'a> WrittenLine<'a> {
    fn last(&mut self) -> &mut WrittenMove<'a> {
        self.moves.last_mut().unwrap_or(&mut self.head)
    }

    /// Makes a comment of the last move if it is this result. Some tournaments score a game as
    /// `4-6`, which looks like a move.
    pub fn take_off_result(&mut self, result: &str) {
        let is_result = |last: &mut WrittenMove| {
            last.written.text == result && last.number.is_none() && last.variations.is_empty()
        };
        if let Some(last) = self.moves.pop_if(is_result) {
            comment::append(&mut self.last().note.comment, result);
            comment::append(&mut self.last().note.comment, &last.note.comment);
        }
    }

    /// Puts moves that were printed in columns in the order of their numbers. Numbers that repeat
    /// or leave a gap say nothing of the order.
    fn sort_by_numbers(&mut self) {
        let mut numbers = Vec::from_iter(self.moves.iter().filter_map(|it| it.number));
        let was_sorted = numbers.is_sorted();
        numbers.sort();
        if was_sorted || numbers.windows(2).any(|pair| pair[1] - pair[0] != 1) {
            return;
        }
        let mut round = 0;
        let mut numbered = Vec::new();
        for written in self.moves.drain(..) {
            round = written.number.unwrap_or(round);
            numbered.push((round, written));
        }
        numbered.sort_by_key(|&(round, _)| round);
        self.moves.extend(numbered.into_iter().map(|(_, written)| written));
    }
}

#[derive(Debug, Default)]
pub struct Movetext<'a> {
    /// What the main line was before each `/FEN …/` in it.
    earlier: Vec<WrittenLine<'a>>,
    main: WrittenLine<'a>,
    /// The variations being read, each with all the text from its bracket on.
    open: Vec<WrittenLine<'a>>,
    /// The first word that stood outside braces in the main line.
    pub remark: Option<SourceText<'a>>,
    /// The line of the last token, if that was a word.
    word_line: Option<usize>,
    /// The line of the last token but for move numbers, if that was a word or a semicolon.
    doubt_line: Option<usize>,
    /// The move number that the next move gets.
    number: Option<usize>,
    /// The note letters so far, each with the main line's length where it stood.
    letters: Vec<(char, usize)>,
    items: usize,
}

impl<'a> Movetext<'a> {
    pub fn into_parts(mut self) -> Vec<WrittenLine<'a>> {
        self.earlier.push(self.main);
        for part in &mut self.earlier {
            part.sort_by_numbers();
        }
        self.earlier
    }

    pub fn has_moves(&self) -> bool {
        !self.main.moves.is_empty() || !self.earlier.is_empty()
    }

    pub fn has_fen(&self) -> bool {
        self.main.fen.is_some()
    }

    /// The line on which the outermost variation that is still open began.
    pub fn open_variation(&self) -> Option<usize> {
        self.open.first().map(|line| line.source.line)
    }

    pub fn is_in_remark(&self, line: usize) -> bool {
        self.word_line == Some(line)
    }

    /// Whether a "1." here must be another game's. Some writers repeat it for White's reply.
    pub fn is_past_first_move(&self, follows_gap: bool) -> bool {
        self.open.is_empty() && self.main.moves.len() + usize::from(follows_gap) > 1
    }

    pub fn has_letter(&self, letter: char) -> bool {
        self.letters.iter().any(|&(known, _)| known == letter)
    }

    /// Gives the text of a book's note to the move that bears its letter.
    pub fn add_footnote(&mut self, letter: char, text: &str) {
        if let Some((_, moves)) = self.letters.extract_if(.., |it| it.0 == letter).last()
            && let Some(noted) = self.main.moves.get_mut(moves - 1)
        {
            comment::append(&mut noted.note.comment, &comment::read(text));
        }
    }

    /// `from` is the text from the token on, and `rest` that after it.
    pub fn add(
        &mut self,
        token: Token<'a>,
        from: SourceText<'a>,
        rest: &str,
    ) -> Result<(), LineError> {
        let line = from.line;
        let is_in_remark = self.is_in_remark(line);
        let written = SourceText { text: &from.text[..from.text.len() - rest.len()], line };
        let fail = |error| Err(LineError { line, error });
        self.word_line = None;
        let doubt_line = self.doubt_line.take();
        self.items +=
            usize::from(matches!(token, Token::Move(_) | Token::OpenVariation | Token::Setup(_)));
        match token {
            // A variation that leaves a line's end is written with a move twice.
            _ if self.items > 3 * MAX_MOVES => return fail(ReadError::too_many_moves()),
            // No square has the number 0, so this is part of a remark such as "time 5:00".
            Token::Move(text) if is_in_remark && path::has_zero(text) => self.word(written),
            Token::Move(text) => {
                let next = WrittenMove {
                    written: SourceText { text, line },
                    number: self.number.take(),
                    follows_word: doubt_line == Some(line),
                    precedes_word: is_in_remark && rest.starts_with('.'),
                    ..Default::default()
                };
                self.line().moves.push(next);
            }
            Token::Semicolon => self.doubt_line = Some(line),
            Token::Mark(mark) => self.mark(mark),
            Token::Comment(text) => self.comment(&comment::read(text)),
            Token::NoteLetter(letter) if !is_in_remark && !self.line().moves.is_empty() => {
                self.comment(&format!("({letter})"));
                if self.open.is_empty() && !self.has_letter(letter) {
                    self.letters.push((letter, self.main.moves.len()));
                }
            }
            Token::Word | Token::NoteLetter(_) => self.word(written),
            Token::Number(_) if is_in_remark => self.word(written),
            Token::MoveNumber(number) => {
                self.number = number;
                self.doubt_line = doubt_line;
            }
            // Either side may have moved first.
            Token::Number(number) if number == self.main.moves.len().div_ceil(2) + 1 => {}
            Token::Result(_) if written.text == "*" => {}
            Token::Result(_) => self.comment(written.text),
            Token::OpenVariation if self.open.len() == MAX_DEPTH => return fail(super::too_deep()),
            Token::OpenVariation => {
                self.open.push(WrittenLine { source: from, ..WrittenLine::default() })
            }
            Token::CloseVariation => {
                let Some(mut variation) = self.open.pop() else {
                    return fail(ReadError::syntax(tr!("files-pdn-unopened-variation")));
                };
                let whole = variation.source.text;
                variation.source.text = &whole[..whole.len() - rest.len()];
                self.line().last().variations.push(variation);
            }
            Token::UnclosedComment => {
                return fail(ReadError::syntax(tr!("files-pdn-unclosed-comment")));
            }
            _ if let Some(variation) = self.open.last_mut() => variation.is_garbled = true,
            Token::Setup(text) | Token::Fen(text) => {
                if !self.main.moves.is_empty() {
                    self.earlier.push(std::mem::take(&mut self.main));
                    self.letters.clear();
                }
                self.main.fen = Some(SourceText { text, line });
            }
            Token::Number(_) | Token::Unknown | Token::Tag { .. } | Token::BrokenTag => {
                let message = tr!("files-pdn-bad-token", text = quote(written.text));
                return fail(ReadError::syntax(message));
            }
        }
        Ok(())
    }

    fn line(&mut self) -> &mut WrittenLine<'a> {
        self.open.last_mut().unwrap_or(&mut self.main)
    }

    pub fn comment(&mut self, text: &str) {
        comment::append(&mut self.line().last().note.comment, text);
    }

    fn mark(&mut self, mark: Mark) {
        self.line().last().note.mark.get_or_insert(mark);
    }

    pub fn word(&mut self, word: SourceText<'a>) {
        self.comment(word.text.trim_end());
        let last = self.line().last();
        last.precedes_word |= last.written.line == word.line;
        self.word_line = Some(word.line);
        self.doubt_line = Some(word.line);
        self.number = None;
        if self.open.is_empty() {
            self.remark.get_or_insert(word);
        }
    }
}
