#pragma once

#include <memory>
#include <string>
#include <vector>

#include <game/app/screens/practice/practice_screen.hpp>
#include <game/practice/drill_run.hpp>

namespace skewfall::game {

/// One drill, with the text of its task beside the board.
class DrillScreen final : public PracticeScreen {
public:
    DrillScreen(Context& context, const std::shared_ptr<const Drill>& drill);

    void update(Milliseconds now) override;

    [[nodiscard]] const DrillRun& run() const { return *run_; }

private:
    [[nodiscard]] std::vector<Tool> tools() override;
    [[nodiscard]] std::string title() const override { return drill_->name; }
    void apply(rules::Input input) override;
    void run_for(Milliseconds time) override { run_->run_for(time); }
    void draw_details(const UiPainter& ui, const CanvasRect& panel) override;

    void show_result();
    [[nodiscard]] std::string remark() const;
    [[nodiscard]] std::vector<Hint> key_hints() const;
    void draw_progress(const UiPainter& ui) const;

    std::shared_ptr<const Drill> drill_;
    std::unique_ptr<DrillRun> run_;
    bool guided_ = true;
};

}  // namespace skewfall::game
