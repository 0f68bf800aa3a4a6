#include <algorithm>
#include <utility>

#include <game/fumen/quiz.hpp>

namespace skewfall::game {

namespace {

bool take_text(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    return true;
}

std::string take_pieces(std::string_view& text) {
    std::string pieces{text.substr(0, text.find_first_not_of("IOTJLSZiotjlsz"))};
    text.remove_prefix(pieces.size());
    for (char& letter : pieces)
        if (letter >= 'a') letter = static_cast<char>(letter - 'a' + 'A');
    return pieces;
}

/// A piece that cannot be reached changes nothing.
void play_from(Quiz& quiz, char piece) {
    std::string& queue = quiz.queue;
    if (queue.empty()) return;
    if (queue.front() == piece) {
        queue.erase(0, 1);
    } else if (quiz.held == piece) {
        quiz.held = queue.front();
        queue.erase(0, 1);
    } else if (!quiz.held && queue.size() > 1 && queue[1] == piece) {
        quiz.held = queue.front();
        queue.erase(0, 2);
    }
}

void bring_out_last(Quiz& quiz) {
    if (quiz.queue.empty() && quiz.held) quiz.queue = *std::exchange(quiz.held, std::nullopt);
}

}  // namespace

std::optional<Quiz> quiz_in(std::string_view comment) {
    if (!comment.starts_with("#Q=")) return std::nullopt;
    std::string packed{comment};
    std::erase_if(packed, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    std::string_view text = packed;
    if (!take_text(text, "#Q=[")) return std::nullopt;
    const std::string held = take_pieces(text);
    if (held.size() > 1 || !take_text(text, "](")) return std::nullopt;
    Quiz quiz{.held = held.empty() ? std::nullopt : std::optional{held.front()}, .queue = take_pieces(text)};
    if (quiz.queue.size() > 1 || !take_text(text, ")")) return std::nullopt;
    quiz.queue += take_pieces(text);
    take_text(text, ";");
    quiz.rest = text;
    bring_out_last(quiz);
    return quiz;
}

std::string comment_of(const Quiz& quiz) {
    const std::size_t current = std::min<std::size_t>(quiz.queue.size(), 1);
    return "#Q=[" + (quiz.held ? std::string{*quiz.held} : "") + "](" + quiz.queue.substr(0, current) + ")" +
           quiz.queue.substr(current) + (quiz.rest.empty() ? "" : ";") + quiz.rest;
}

std::string comment_after(std::string comment, std::optional<char> locked) {
    std::optional<Quiz> quiz = quiz_in(comment);
    if (!quiz) return comment;
    if (locked) play_from(*quiz, *locked);
    bring_out_last(*quiz);
    return quiz->queue.empty() ? quiz->rest : comment_of(*quiz);
}

}  // namespace skewfall::game
