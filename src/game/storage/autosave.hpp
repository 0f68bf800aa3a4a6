#pragma once

#include <game/replay/session.hpp>
#include <game/storage/archive.hpp>

namespace skewfall::game {

/// Makes sure that a Session's game is never lost. A bot's game is stored only if it ends, and no game is stored
/// unless it `has_own_pieces`. The archive and the session must outlive it.
class Autosave {
public:
    Autosave(Archive& archive, const Session& session) : archive_{archive}, session_{session} {}
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Saves a game that has ended, and keeps one that has not for next time.
    ~Autosave();

    /// Call it after the session has advanced or paused. It saves the game as soon as it has ended, and until then
    /// makes a checkpoint on a pause and every few seconds.
    void update();

    /// Saves the game as it stands, as when the player ends an endless one.
    void finish();
    /// Forgets the game unless it has ended, as on a restart.
    void abandon();
    /// Whether the game has been saved or forgotten.
    [[nodiscard]] bool closed() const { return closed_; }

private:
    Archive& archive_;
    const Session& session_;
    Milliseconds checkpoint_time_ = session_.game().time();
    bool closed_ = false;
};

}  // namespace skewfall::game
